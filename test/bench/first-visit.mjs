// A first visit on a slow phone, from navigation to the first painted board, in turn with a bare Lit element.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { games } from '../../build/folders.mjs';
import { listen } from '../../demo/files.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { percentile, report } from './support/report.mjs';

const RUNS = Number(process.env.RUNS ?? 15);
const GOAL = 1.85;
const SLOW_PHONE = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };
const SLOWDOWN = 4;

/** The least that a game on Lit could be: one element that fills one canvas in its first frame. */
const [{ text: BARE_LIT }] = buildSync({
  stdin: {
    resolveDir: '.',
    contents: `import { LitElement, html } from 'lit';
      customElements.define('bare-lit', class extends LitElement {
        render() { return html\`<canvas width="480" height="480"></canvas>\`; }
        firstUpdated() {
          const context = this.renderRoot.querySelector('canvas').getContext('2d');
          requestAnimationFrame(() => {
            context.clearRect(0, 0, 480, 480);
            context.fillRect(0, 0, 480, 480);
          });
        }
      });`,
  },
  bundle: true,
  minify: true,
  write: false,
}).outputFiles;

function contentOf(path) {
  if (path === '/bare-lit.js') return BARE_LIT;
  if (path.endsWith('.js')) return readFileSync(`.${path}`);
  const tag = path.slice(1);
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <script type="module" src="${tag === 'bare-lit' ? '/bare-lit.js' : '/dist/auto/arcade.js'}"></script>
    <body style="font-family: system-ui"><p>A page with <b>a game</b></p><${tag}></${tag}>`;
}

const zipped = new Map();
const { server, url } = await listen(({ url: path }, response) => {
  if (!zipped.has(path)) zipped.set(path, gzipSync(contentOf(path), { level: 9 }));
  response.writeHead(200, {
    'content-type': path.endsWith('.js') ? 'text/javascript' : 'text/html',
    'content-encoding': 'gzip',
  });
  response.end(zipped.get(path));
}, 0);

/**
 * Runs in the page. The board is painted once the task that first draws on it is over and a pixel of it can be read,
 * which has the browser finish the drawing. It is playable once its tag is defined and has rendered.
 */
function watch(tag) {
  const { clearRect } = CanvasRenderingContext2D.prototype;
  const painted = new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      const finish = () => resolve(this.getImageData(0, 0, 1, 1) && performance.now());
      if (this.canvas.isConnected && !window.isPainted) queueMicrotask(finish);
      window.isPainted ||= this.canvas.isConnected;
      clearRect.apply(this, box);
    };
  });
  const playable = customElements
    .whenDefined(tag)
    .then(() => document.querySelector(tag).updateComplete)
    .then(() => performance.now());
  window.times = Promise.all([painted, playable]);
}

const browser = await launchChromium();

async function visit(tag) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 390, height: 800, deviceScaleFactor: 2, isMobile: true, hasTouch: true });
  await page.emulateNetworkConditions(SLOW_PHONE);
  await page.emulateCPUThrottling(SLOWDOWN);
  await page.evaluateOnNewDocument(watch, tag);
  await page.goto(`${url}/${tag}`);
  const times = await page.evaluate(() => window.times);
  await context.close();
  return times;
}

const tags = ['bare-lit', ...games];
const visits = tags.map(() => []);
for (let run = 0; run < RUNS; run++) for (const [index, tag] of tags.entries()) visits[index].push(await visit(tag));
await browser.close();
server.close();

const medians = (times) =>
  [0, 1].map((which) =>
    Math.round(
      percentile(
        times.map((pair) => pair[which]),
        0.5,
      ),
    ),
  );
const [[bare], ...ours] = visits.map(medians);
report('A bare Lit element', `${bare} ms, median of ${RUNS}`);
for (const [index, [painted, playable]] of ours.entries()) {
  const figure = `${painted} ms, ${(painted / bare).toFixed(2)} times that; playable at ${playable} ms`;
  report(games[index], figure, `at most ${GOAL} times`, painted <= GOAL * bare);
}
