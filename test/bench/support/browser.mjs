import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../support/chromium.mjs';
import { percentile, report } from './report.mjs';

export const standalone = (name) => readFileSync(`dist/standalone/${name}.js`, 'utf8');

let browser;

/** Measures on a fresh page that holds `markup`. Call `closeBrowser` at the end. */
export async function onPage(markup, measure) {
  browser ??= await launchChromium();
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

export const closeBrowser = () => browser?.close();

/** The page's trace events while `work` runs. */
export async function traced(page, work, categories = []) {
  await page.tracing.start({ categories: ['devtools.timeline', ...categories] });
  await work();
  return JSON.parse(new TextDecoder().decode(await page.tracing.stop())).traceEvents;
}

/** The processor time of each frame's script while `work` runs, in milliseconds. Lit's rendering, in microtasks, is part of it. */
export async function frameTimes(page, work) {
  const events = (await traced(page, work)).sort((first, second) => first.ts - second.ts);
  // A frame may have several callbacks, and it ends by preparing to paint.
  const times = [0];
  for (const { name, tdur = 0 } of events) {
    if (name === 'FireAnimationFrame') times[times.length - 1] += tdur / 1000;
    if (name === 'PrePaint') times.push(0);
  }
  return times.filter(Boolean);
}

/** Reports frames against a goal for their 99th percentile. */
export function reportTimes(name, times, goal) {
  const [median, slow] = [0.5, 0.99].map((share) => percentile(times, share));
  const figure = `${slow.toFixed(1)} ms at the 99th percentile of ${times.length}, median ${median.toFixed(1)} ms, longest ${Math.max(...times).toFixed(1)} ms`;
  report(`A frame's script, ${name}`, figure, `under ${goal} ms`, slow < goal);
}

/** Runs the script of the first tag in `markup`, and before it that of its skin. */
export async function addScripts(page, markup) {
  const [, skin] = markup.match(/skin="(\w+)"/) ?? [];
  if (skin) await page.addScriptTag({ content: standalone(`skins/${skin}`) });
  await page.addScriptTag({ content: standalone(markup.match(/[\w-]+/)[0]) });
}

/** Lets the game in `markup` play itself, and reports its frames after its first `skipped` seconds. */
export const reportFrames = (name, markup, seconds, goal, skipped = 3) =>
  onPage(markup, async (page) => {
    await addScripts(page, markup);
    await sleep(skipped * 1000);
    reportTimes(name, await frameTimes(page, () => sleep(seconds * 1000)), goal);
  });
