// The loader keeps a tag's room. Only Chromium reports layout shifts; the loader's other tests are in `any-browser`.
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pageVisitor } from '../support/pages.mjs';
import { VIEWPORTS, WORDS, expectStill } from '../support/shifts.mjs';
import { LOADER, serveSite } from '../support/site-server.mjs';

const site = await serveSite();
const visit = await pageVisitor();

const SETUPS = [
  'bounce-box',
  'dice-craps',
  'dice-craps rules="casino"',
  'stone-match',
  'stone-match rules="quest"',
  'tetris-well',
  'tetris-well rules="modern"',
  'tetris-well rules="versus"',
  'wuzifei-board',
];

/** The game comes only after the page has been drawn without it. */
const partsAfterPaint = {
  async prepare(page) {
    await page.setRequestInterception(true);
    page.on('request', (request) => sleep(request.url().includes('/kit.') ? 200 : 0).then(() => request.continue()));
  },
};

for (const viewport of VIEWPORTS) {
  test(`on a page with no rule of its own, the loader keeps the room at ${viewport.width} px`, async () => {
    for (const setup of SETUPS) {
      const [tag] = setup.split(' ');
      const markup = `<p>Words</p><${setup}></${tag}><arcade-scores></arcade-scores>${WORDS}`;
      // The page is shown once the loader has run.
      const address = site.page(
        `${LOADER}<body hidden>${markup}<script type="module">document.body.hidden = false</script>`,
      );
      await visit(address, (page) => expectStill(page, setup), viewport, partsAfterPaint);
    }
  });
}
