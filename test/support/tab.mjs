// One tab of the browser that TEST_BROWSER names, with only the commands that all three drivers have.
import assert from 'node:assert/strict';
import { after, afterEach } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from './chromium.mjs';
import { launchFirefox } from './firefox.mjs';
import { launchWebKit } from './webkit.mjs';

export const browserName = process.env.TEST_BROWSER ?? 'chromium';

const DESK = { width: 1000, height: 800 };

async function puppeteerDriver(browser) {
  const page = await browser.newPage();
  const frameOf = () => page.mainFrame().childFrames()[0];
  return {
    page,
    goto: (url) => page.evaluate((address) => void setTimeout(() => location.assign(address)), url),
    evaluate: (code, inFrame) => (inFrame ? frameOf() : page).evaluate(code),
    close: () => browser.close(),
  };
}

async function webKitDriver() {
  const page = await launchWebKit();
  return {
    page,
    goto: (url) => page.send('/url', { url }),
    async evaluate(code, inFrame) {
      if (inFrame) await page.send('/frame', { id: 0 });
      try {
        return await page.send('/execute/sync', { script: `return ${code}`, args: [] });
      } finally {
        if (inFrame) await page.send('/frame', { id: null });
      }
    },
    close: page.close,
  };
}

const drivers = {
  chromium: async () => puppeteerDriver(await launchChromium()),
  firefox: async (preferences) => puppeteerDriver(await launchFirefox(preferences)),
  webkit: webKitDriver,
};

/** In the page: a path goes into a shadow root at each `>>>`, and a step of `"Name"` is the shown button of that name. */
function find(path) {
  const step = (root, selector) => {
    const name = selector.match(/^"(.*)"$/)?.[1];
    const isNamed = (node) => (node.ariaLabel ?? node.textContent.trim()) === name && node.checkVisibility();
    return name ? [...(root?.querySelectorAll('button') ?? [])].find(isNamed) : root?.querySelector(selector);
  };
  const [first, ...rest] = path.split(' >>> ');
  return rest.reduce((host, selector) => step(host?.shadowRoot, selector), step(document, first));
}

/** For the start of a page's markup. A test fails if its last page had an error or broke its content policy. */
export const WITNESS = `<script nonce="witness">
  problems = []; endings = [];
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
    addEventListener(type, (event) => problems.push(String(event.message ?? event.reason ?? event.violatedDirective)));
  addEventListener('game-over', ({ detail }) => endings.push(detail));
</script>`;

/** Functions are run in the page, and are given `find` and then the values. `tab.frame` is the page's first frame. */
export async function openTab(firefoxPreferences) {
  const driver = await drivers[browserName](firefoxPreferences);
  const { keyboard, mouse } = driver.page;
  const resize = (size) => driver.page.setViewport(size);
  after(driver.close);

  function commands(inFrame) {
    const run = (read, ...values) => driver.evaluate(`(${read})(${find}, ...${JSON.stringify(values)})`, inFrame);
    async function until(read, ...values) {
      for (const deadline = Date.now() + 30_000; ; await sleep(40)) {
        let failure = '';
        // A page may be between two documents.
        const found = await Promise.resolve()
          .then(() => run(read, ...values))
          .catch((error) => void (failure = error.message));
        if (found) return found;
        assert.ok(Date.now() < deadline, `Timed out waiting for ${read} with ${values} ${failure}`);
      }
    }
    const middleOf = (path) =>
      until(($, at) => {
        const box = $(at)?.getBoundingClientRect();
        return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
      }, path);
    return {
      run,
      until,
      painted: (tag) => until(($, name) => !!$(`${name}:defined:not(:state(loading)) >>> canvas[width]`), tag),
      shows: (tag, text) => until(($, name, words) => $(name).shadowRoot.textContent.includes(words), tag, text),
      async click(path) {
        const [x, y] = await middleOf(path);
        const frame = inFrame && (await tab.run(($) => $('iframe').getBoundingClientRect().toJSON()));
        await mouse.click(Math.round(x + (frame.x ?? 0)), Math.round(y + (frame.y ?? 0)));
      },
    };
  }

  const tab = {
    ...commands(false),
    frame: commands(true),
    page: driver.page,
    mouse,
    resize,
    press: (key) => keyboard.press(key === 'Space' ? ' ' : key),
    /** Resolves once the markup has been read, whatever is still loading. */
    async open(url) {
      await tab.run(() => void (window.isLeft = true));
      await driver.goto(url);
      await tab.until(() => !window.isLeft && document.readyState !== 'loading');
    },
  };
  await resize(DESK);
  afterEach(async () => {
    const { problems, width } = await tab.run(() => ({ problems: window.problems ?? [], width: innerWidth }));
    await tab.open('about:blank');
    if (width !== DESK.width) await resize(DESK);
    assert.deepEqual(problems, []);
  });
  return tab;
}

/** Starts the page's `<tetris-well>` if it waits, and drops pieces by key until the well is full. */
export async function topOut(tab, where = tab) {
  await where.painted('tetris-well');
  const status = () => where.run(($) => $('tetris-well').status);
  if ((await status()) === 'ready') await where.click('tetris-well >>> [part~=primary]');
  await where.until(($) => $('tetris-well').status === 'playing');
  while ((await status()) === 'playing') await tab.press('Space');
  await where.until(($) => !!$('tetris-well:state(over)'));
}
