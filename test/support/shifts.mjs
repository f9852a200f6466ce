// Measures how far a page jumps when its scripts come late.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

export const VIEWPORTS = [
  { width: 360, height: 740, isMobile: true, hasTouch: true },
  { width: 1280, height: 900 },
];

/** Enough to fill the screen under a game, where any jump shows most. */
export const WORDS = `<p>${'Words under the game. '.repeat(400)}</p>`;

/** Long enough for the page to be drawn between one script and those that it fetches. */
const LATE_MS = 200;

const firstPaint = (page) =>
  page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0, { polling: 20 });

/** Options for a visit on which every script is late, and waits for `until` too. */
export const lateScripts = (until) => ({
  isStranger: true,
  async prepare(page) {
    await page.setRequestInterception(true);
    // Asked once, since a part may be fetched as the page closes.
    let ready;
    page.on('request', async (request) => {
      if (request.resourceType() === 'script') await Promise.all([(ready ??= until?.(page)), sleep(LATE_MS)]);
      await request.continue();
    });
  },
});

/** A page that waits for a script before it paints never loads on such a visit. */
export const scriptsAfterPaint = lateScripts(firstPaint);

/** Waits for every tag on the screen to show, and checks the sum of the page's layout shifts. */
export async function expectStill(page, name) {
  await page.waitForFunction(() => {
    const tags = [...document.querySelectorAll('*')].filter(({ localName }) => localName.includes('-'));
    const inView = tags.filter((tag) => tag.getBoundingClientRect().top < innerHeight);
    return tags.length > 0 && !inView.some((tag) => tag.matches(':not(:defined), :state(loading)'));
  });
  const shift = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 200)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  assert.ok(shift < 0.05, `${name} shifts by ${shift} at ${page.viewport().width} px`);
}
