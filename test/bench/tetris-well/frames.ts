import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Page } from 'puppeteer-core';
import { launchChromium } from '../../support/chromium.mjs';
import { report } from './report.js';

const SECONDS = 15;

/** Rows whose gaps are covered, so that the bot is slow to dig them out. */
const rubble = (columns: number, rows: number) =>
  Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => ((x + 2 * y) % 5 ? 'IOTLJSZ'[(x + y) % 7] : '.')).join(''),
  ).join('/');

/** The processor time of each animation frame's script, in milliseconds. Lit's rendering, in microtasks, is part of it. */
async function frameTimes(page: Page): Promise<number[]> {
  await page.tracing.start({ categories: ['devtools.timeline'] });
  await new Promise((resolve) => setTimeout(resolve, SECONDS * 1000));
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop())) as { traceEvents: { name: string; tdur?: number }[] };
  return traceEvents.flatMap(({ name, tdur }) => (name === 'FireAnimationFrame' && tdur ? [tdur / 1000] : []));
}

export async function benchFrames(): Promise<void> {
  const entry = fileURLToPath(new URL('../../../src/elements/tetris-well/index.ts', import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false, format: 'iife', target: 'es2022' });
  const browser = await launchChromium();
  try {
    for (const [rules, board] of [['classic', rubble(20, 19)], ['modern', rubble(10, 15)]]) {
      const page = await browser.newPage();
      await page.setViewport({ width: 900, height: 800 });
      await page.setContent(`<!doctype html><tetris-well autoplay seed="frames" rules="${rules}" board="${board}"></tetris-well>`);
      await page.addScriptTag({ content: outputFiles[0].text });
      await page.waitForFunction('document.querySelector("tetris-well").state.pieces > 2', { polling: 200 });
      const times = (await frameTimes(page)).sort((first, second) => first - second);
      const stack = await page.evaluate('document.querySelector("tetris-well").state.board.length');
      const [median, slow] = [0.5, 0.99].map((share) => times[Math.floor(times.length * share)]);
      const figure = `${slow.toFixed(1)} ms at the 99th percentile of ${times.length}, median ${median.toFixed(1)} ms`;
      report(`A frame's script, ${rules}, with the bot on a stack of ${stack} rows`, figure, 'at most 2 ms', slow <= 2);
      await page.close();
    }
  } finally {
    await browser.close();
  }
}
