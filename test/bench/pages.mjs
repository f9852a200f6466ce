// What the standalone scripts cost a page in headless Chromium: first paint, frame time, heap, and fifty at once.
import { readFileSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../support/chromium.mjs';

const tags = readdirSync('src/elements');
const script = (name) => readFileSync(`dist/standalone/${name}.js`, 'utf8');
const percentile = (values, share) => values.toSorted((first, second) => first - second)[Math.floor(values.length * share)];
const browser = await launchChromium();

async function onPage(markup, measure) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1000, height: 900 });
  // Some text first, as on any real page: a new renderer loads its fonts at its first layout.
  await page.setContent(`<!doctype html><body style="font-family: system-ui"><p>A page with <b>games</b></p>${markup}`);
  await sleep(300);
  try {
    return await measure(page);
  } finally {
    await page.close();
  }
}

/** From the start of the script's evaluation to the end of the task that first draws on the board. */
const firstPaint = (tag) =>
  onPage(`<${tag}></${tag}>`, (page) =>
    page.evaluate(
      (source) =>
        new Promise((resolve) => {
          const { clearRect } = CanvasRenderingContext2D.prototype;
          CanvasRenderingContext2D.prototype.clearRect = function (...box) {
            queueMicrotask(() => resolve(performance.now() - start));
            clearRect.apply(this, box);
          };
          const start = performance.now();
          document.head.append(Object.assign(document.createElement('script'), { text: source }));
        }),
      script(tag),
    ),
  );

/** Each frame's callback with the renders that it causes, while the bot plays for 20 seconds. */
const frameTimes = (tag) =>
  onPage(`<${tag} autoplay></${tag}>`, async (page) => {
    await page.addScriptTag({ content: script(tag) });
    await sleep(1000);
    await page.evaluate(() => {
      const request = requestAnimationFrame;
      window.times = [];
      window.requestAnimationFrame = (callback) =>
        request(async (time) => {
          const start = performance.now();
          callback(time);
          await document.querySelector('[autoplay]').updateComplete;
          window.times.push(performance.now() - start);
        });
    });
    await sleep(20_000);
    return page.evaluate(() => window.times);
  });

/** The collected heap after 10 minutes of the bot's play, which warm the compiler, and after 20, on a clock that runs as fast as the frames can be made. */
const heapGrowth = (tag) =>
  onPage(`<${tag} autoplay ${tag === 'wuzifei-board' ? 'level="easy"' : ''} style="width: 240px"></${tag}>`, async (page) => {
    await page.evaluate(() => {
      window.clock = 0;
      window.requestAnimationFrame = (callback) => scheduler.postTask(() => callback((window.clock += 66)), { priority: 'background' }) && 1;
    });
    await page.addScriptTag({ content: script(tag) });
    const heapAt = async (minutes) => {
      await page.waitForFunction((until) => window.clock >= until, { polling: 50, timeout: 300_000 }, minutes * 60_000);
      // A game's record grows as it should, so both readings are taken on a fresh game.
      await page.$eval(tag, (element) => (element.reset(), element.pause()));
      const client = await page.createCDPSession();
      for (let pass = 0; pass < 3; pass++) await client.send('HeapProfiler.collectGarbage');
      const { usedSize } = await client.send('Runtime.getHeapUsage');
      await page.$eval(tag, (element) => element.resume());
      return usedSize / 1000;
    };
    return [await heapAt(10), await heapAt(20)];
  });

const fifty = () =>
  onPage(tags.map((tag) => `<${tag} autoplay></${tag}>`).join('').repeat(10), async (page) => {
    await page.evaluate((source) => {
      window.longTasks = [];
      window.painted = new Set();
      new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' });
      const { clearRect } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.clearRect = function (...box) {
        if (this.canvas.isConnected) window.painted.add(this.canvas.getRootNode().host);
        clearRect.apply(this, box);
      };
      setTimeout(() => document.head.append(Object.assign(document.createElement('script'), { text: source })));
    }, script('all'));
    await sleep(3000);
    await page.evaluate(() => window.painted.clear());
    await sleep(3000);
    return page.evaluate(() => {
      const offScreen = (element) => element.getBoundingClientRect().top > innerHeight;
      const all = [...document.querySelectorAll('[autoplay]')].filter(offScreen);
      return { longTasks: window.longTasks, offScreen: all.length, working: all.filter((element) => window.painted.has(element) || element.status === 'playing').length };
    });
  });

const wanted = (part) => !process.argv.some((word) => word.startsWith('--only=')) || process.argv.includes(`--only=${part}`);

for (const tag of tags) {
  if (wanted('paint')) {
    const paints = [];
    for (let run = 0; run < 7; run++) paints.push(await firstPaint(tag));
    console.log(`${tag}: script to first painted board ${percentile(paints, 0.5).toFixed(0)} ms, median of 7 (goal: under 50)`);
  }
  if (wanted('frames')) {
    const times = await frameTimes(tag);
    console.log(`${tag}: script in a frame ${percentile(times, 0.99).toFixed(1)} ms at the 99th percentile of ${times.length} (goal: under 2)`);
  }
  if (wanted('heap')) {
    const [early, late] = await heapGrowth(tag);
    console.log(`${tag}: heap ${early.toFixed(0)} kB, then ${late.toFixed(0)} kB ten minutes of autoplay later (goal: no growth)`);
  }
}
if (wanted('fifty')) {
  const { longTasks, offScreen, working } = await fifty();
  console.log(`Fifty elements: tasks over 50 ms [${longTasks}] (goal: none); ${working} of ${offScreen} off screen at work (goal: 0)`);
}
await browser.close();
