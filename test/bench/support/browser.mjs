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

/** The processor time of each animation frame's script, in milliseconds. Lit's rendering, in microtasks, is part of it. */
export async function frameTimes(page, seconds) {
  const events = await traced(page, () => sleep(seconds * 1000));
  return events.flatMap(({ name, tdur }) => (name === 'FireAnimationFrame' && tdur ? [tdur / 1000] : []));
}

/** Lets the game in `markup` play itself, and reports its frames against a goal for the 99th percentile. */
export const reportFrames = (name, markup, seconds, goal) =>
  onPage(markup, async (page) => {
    await page.addScriptTag({ content: standalone(markup.match(/[\w-]+/)[0]) });
    await sleep(3000);
    const times = await frameTimes(page, seconds);
    const [median, slow] = [0.5, 0.99].map((share) => percentile(times, share));
    const figure = `${slow.toFixed(1)} ms at the 99th percentile of ${times.length}, median ${median.toFixed(1)} ms`;
    report(`A frame's script, ${name}`, figure, `under ${goal} ms`, slow < goal);
  });
