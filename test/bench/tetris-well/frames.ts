import { reportFrames } from '../support/browser.mjs';

const SECONDS = 15;

/** Rows whose gaps are covered, so that the bot is slow to dig them out. */
const rubble = (columns: number, rows: number) =>
  Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => ((x + 2 * y) % 5 ? 'IOTLJSZ'[(x + y) % 7] : '.')).join(''),
  ).join('/');

export async function benchFrames(): Promise<void> {
  for (const [rules, board] of [
    ['classic', rubble(20, 19)],
    ['modern', rubble(10, 15)],
  ]) {
    const markup = `<tetris-well autoplay seed="frames" rules="${rules}" board="${board}"></tetris-well>`;
    await reportFrames(`${rules}, with the bot on a high stack`, markup, SECONDS, 2);
  }
  await reportFrames(
    'against level 5',
    '<tetris-well autoplay seed="frames" rules="versus" opponent="5"></tetris-well>',
    2 * SECONDS,
    4,
  );
}
