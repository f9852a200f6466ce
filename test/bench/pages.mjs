// What the standalone scripts cost a page in headless Chromium: frame time, heap, and fifty at once.
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { closeBrowser, frameTimes, onPage, standalone } from './support/browser.mjs';
import { percentile, report } from './support/report.mjs';

const tags = readdirSync('src/elements');

/** A number that stops being a small integer, or a new object shape, takes a few bytes for good. */
const HEAP_NOISE_KB = 5;

const autoplayFrames = (tag) =>
  onPage(`<${tag} autoplay></${tag}>`, async (page) => {
    await page.addScriptTag({ content: standalone(tag) });
    await sleep(1000);
    return frameTimes(page, 20);
  });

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
  if (wanted('frames')) {
    const times = await autoplayFrames(tag);
    const [median, slow] = [0.5, 0.99].map((share) => percentile(times, share));
    report(
      `${tag}, script in a frame`,
      `${slow.toFixed(1)} ms at the 99th percentile of ${times.length}, median ${median.toFixed(1)} ms`,
      'under 2 ms',
      slow < 2,
    );
  }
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
}
await closeBrowser();
