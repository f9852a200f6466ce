import { frameTimes, onPage, standalone } from '../support/browser.mjs';
import { percentile, report } from '../support/report.mjs';

const SECONDS = 15;

/** Rows whose gaps are covered, so that the bot is slow to dig them out. */
const rubble = (columns: number, rows: number) =>
  Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => ((x + 2 * y) % 5 ? 'IOTLJSZ'[(x + y) % 7] : '.')).join(''),
  ).join('/');

export async function benchFrames(): Promise<void> {
  for (const [rules, board] of [['classic', rubble(20, 19)], ['modern', rubble(10, 15)]]) {
    await onPage(`<tetris-well autoplay seed="frames" rules="${rules}" board="${board}"></tetris-well>`, async (page) => {
      await page.addScriptTag({ content: standalone('tetris-well') });
      await page.waitForFunction('document.querySelector("tetris-well").state.pieces > 2', { polling: 200 });
      const times = await frameTimes(page, SECONDS);
      const stack = await page.evaluate('document.querySelector("tetris-well").state.board.length');
      const [median, slow] = [0.5, 0.99].map((share) => percentile(times, share));
      const figure = `${slow.toFixed(1)} ms at the 99th percentile of ${times.length}, median ${median.toFixed(1)} ms`;
      report(`A frame's script, ${rules}, with the bot on a stack of ${stack} rows`, figure, 'at most 2 ms', slow <= 2);
    });
  }
}
