// What the built tags take up in Chromium.
import { launchChromium } from '../../test/support/chromium.mjs';
import { COLUMNS } from './columns.mjs';

/** Higher than any tag, so that none is shrunk to fit. */
const SCREEN = { width: 1280, height: 2000 };

/** Runs in the page. The height is what the tag adds to its column, so margins count and a widget's game does not. */
async function sizeInColumn(tag, markup, column) {
  document.body.innerHTML = `<div style="display: flow-root; width: ${column}px">${markup}</div>`;
  const box = document.body.firstChild;
  const element = box.querySelector(tag);
  const game = box.querySelector('#game');
  const heightOf = (node) => node?.getBoundingClientRect().height;
  // A board may take a few frames to find its shape.
  for (let steady = 0, last; steady < 2; last = heightOf(box)) {
    await new Promise(requestAnimationFrame);
    steady = heightOf(box) === last ? steady + 1 : 0;
  }
  return {
    width: element.contains(game) ? undefined : element.offsetWidth,
    height: heightOf(box) - (heightOf(game) ?? 0),
    below: heightOf(element.shadowRoot.querySelector('.below')),
  };
}

/** A set-up's sizes by the width of its column. */
async function sizesOn(page, tag, markup) {
  const sizes = {};
  // A tab in the background gets no frames.
  await page.bringToFront();
  for (const column of COLUMNS) sizes[column] = await page.evaluate(sizeInColumn, tag, markup, column);
  return sizes;
}

async function openPage(browser, hasTouch) {
  const page = await browser.newPage();
  await page.setViewport({ ...SCREEN, hasTouch });
  await page.setContent('<!doctype html><html lang="en"><body>');
  await page.addScriptTag({ path: 'dist/standalone/all.js' });
  return page;
}

/** Gives each set-up its `sizes`: with a `mouse`, on a `touch` screen, and for a game those of its `board` alone. */
export async function withSizes(setups) {
  const browser = await launchChromium();
  try {
    const [withMouse, withTouch] = [await openPage(browser, false), await openPage(browser, true)];
    const measured = [];
    for (const setup of setups) {
      const { tag, markup, boardMarkup } = setup;
      const sizes = {
        board: boardMarkup && (await sizesOn(withMouse, tag, boardMarkup)),
        mouse: await sizesOn(withMouse, tag, markup),
        touch: await sizesOn(withTouch, tag, markup),
      };
      measured.push({ ...setup, sizes });
    }
    return measured;
  } finally {
    await browser.close();
  }
}
