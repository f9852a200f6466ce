// What the standalone scripts cost a page in headless Chromium: frame time, heap, and fifty at once.
import { readFileSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  addScripts,
  closeBrowser,
  frameTimes,
  onPage,
  reportFrames,
  reportTimes,
  standalone,
} from './support/browser.mjs';
import { report } from './support/report.mjs';

const tags = readdirSync('src/elements');

/** A number that stops being a small integer, or a new object shape, takes a few bytes for good. */
const HEAP_NOISE_KB = 5;

const FRAME_GOAL_MS = 2;

const picture = `data:image/webp;base64,${readFileSync('demo/pictures/promotion.webp', 'base64')}`;

/** Each game is measured once more in another look. */
const LOOKS = {
  'bounce-box': 'skin="candy"',
  'dice-craps': 'skin="casino"',
  'stone-match': 'skin="neon"',
  'tetris-well': 'skin="paper"',
  'wuzifei-board': `skin="neon" backdrop-src="${picture}"`,
};

/** A game that is won at once, and what wins it. */
const WINS = {
  'bounce-box': [
    'rules="juggle" target="1"',
    (game) => game.act(`kick ${Math.round(game.state.x[0])} ${Math.round(game.state.y[0])}`),
  ],
  'dice-craps': ['target="110" seed="m"', (game) => game.act('roll')],
  'stone-match': ['rules="quest" seed="a" moves="1" goals="score 30"', (game) => game.act(game.state.swaps[0])],
  'tetris-well': ['rules="modern" target="1"', (game) => game.act('drop')],
  'wuzifei-board': ['position="b2wb/w1w2/3b1/1wbb1/2w2 w" ply-limit="1"', (game) => game.act('c4-c3')],
};
const WINS_IN_A_ROW = 3;
const STAGING_MS = 1500;

/** From the winning move, through the end screen's arrival, until its figure has counted up. */
function winFrames(tag) {
  const [options, move] = WINS[tag];
  const markup = `<${tag} ${options} ${LOOKS[tag]}></${tag}>`;
  return onPage(markup, async (page) => {
    await addScripts(page, markup);
    await sleep(1000);
    const game = await page.$(tag);
    return frameTimes(page, async () => {
      for (let win = 0; win < WINS_IN_A_ROW; win++) {
        await game.evaluate((game) => game.reset());
        await game.evaluate(move);
        await page.waitForSelector(`${tag}:state(win)`);
        await sleep(STAGING_MS);
      }
    });
  });
}

/** The kilobytes of live objects, arrays and strings. Compiled code and the browser's own caches are left out. */
async function heapSize(page) {
  const client = await page.createCDPSession();
  let text = '';
  client.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (text += chunk));
  await client.send('HeapProfiler.takeHeapSnapshot');
  const { nodes, snapshot } = JSON.parse(text);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (!['code', 'native'].includes(types[nodes[node]])) bytes += nodes[node + fields.indexOf('self_size')];
  }
  return bytes / 1000;
}

/** The heap after 10 minutes of the bot's play, which meet every effect, and after 20, on a clock that runs as fast as the frames can be made. */
const heapGrowth = (tag) =>
  onPage(
    `<${tag} autoplay ${tag === 'wuzifei-board' ? 'level="easy"' : ''} style="width: 240px"></${tag}>`,
    async (page) => {
      await page.evaluate(() => {
        window.clock = 0;
        window.requestAnimationFrame = (callback) =>
          scheduler.postTask(() => callback((window.clock += 66)), { priority: 'background' }) && 1;
      });
      await page.addScriptTag({ content: standalone(tag) });
      const heapAt = async (minutes) => {
        await page.waitForFunction(
          (until) => window.clock >= until,
          { polling: 50, timeout: 300_000 },
          minutes * 60_000,
        );
        // A game's record grows as it should, so both readings are taken on a fresh game.
        await page.$eval(tag, (element) => (element.reset(), element.pause()));
        const size = await heapSize(page);
        await page.$eval(tag, (element) => element.resume());
        return size;
      };
      return [await heapAt(10), await heapAt(20)];
    },
  );

/** Reading, compiling and running `all.js` on a page that has no tag for it, in milliseconds. */
const scriptAlone = () =>
  onPage('', (page) =>
    page.evaluate((text) => {
      const start = performance.now();
      document.head.append(Object.assign(document.createElement('script'), { text }));
      return performance.now() - start;
    }, standalone('all')),
  );

const fifty = () =>
  onPage(
    tags
      .map((tag) => `<${tag} autoplay></${tag}>`)
      .join('')
      .repeat(10),
    async (page) => {
      await page.evaluate((source) => {
        window.longTasks = [];
        window.painted = new Set();
        new PerformanceObserver((list) =>
          window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
        ).observe({ type: 'longtask' });
        const { clearRect } = CanvasRenderingContext2D.prototype;
        CanvasRenderingContext2D.prototype.clearRect = function (...box) {
          if (this.canvas.isConnected) window.painted.add(this.canvas.getRootNode().host);
          clearRect.apply(this, box);
        };
        setTimeout(() => document.head.append(Object.assign(document.createElement('script'), { text: source })));
      }, standalone('all'));
      await sleep(3000);
      await page.evaluate(() => window.painted.clear());
      await sleep(3000);
      return page.evaluate(() => {
        const offScreen = (element) => element.getBoundingClientRect().top > innerHeight;
        const all = [...document.querySelectorAll('[autoplay]')].filter(offScreen);
        return {
          longTasks: window.longTasks,
          offScreen: all.length,
          working: all.filter((element) => window.painted.has(element) || element.status === 'playing').length,
        };
      });
    },
  );

const wanted = (part) =>
  !process.argv.some((word) => word.startsWith('--only=')) || process.argv.includes(`--only=${part}`);

for (const tag of tags) {
  const look = LOOKS[tag].replace(picture, '…');
  if (wanted('frames')) {
    await reportFrames(tag, `<${tag} autoplay></${tag}>`, 20, FRAME_GOAL_MS, 1);
    await reportFrames(`${tag} ${look}`, `<${tag} autoplay ${LOOKS[tag]}></${tag}>`, 8, FRAME_GOAL_MS, 1);
  }
  if (wanted('wins')) reportTimes(`${tag} ${look}, in a staged win`, await winFrames(tag), FRAME_GOAL_MS);
  if (wanted('heap')) {
    const [early, late] = await heapGrowth(tag);
    report(
      `${tag}, heap over ten minutes of autoplay`,
      `${early.toFixed(0)} to ${late.toFixed(0)} kB`,
      `within ${HEAP_NOISE_KB} kB`,
      late - early < HEAP_NOISE_KB,
    );
  }
}
if (wanted('fifty')) {
  const { longTasks, offScreen, working } = await fifty();
  report('Fifty elements, tasks over 50 ms', `[${longTasks}]`, 'none', longTasks.length === 0);
  report('Fifty elements, at work off screen', `${working} of ${offScreen}`, 'none', working === 0);
  report('The task of all.js alone, with no element', `${(await scriptAlone()).toFixed(0)} ms`);
}
await closeBrowser();
