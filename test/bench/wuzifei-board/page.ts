import { setTimeout as sleep } from 'node:timers/promises';
import { onPage, standalone, traced } from '../support/browser.mjs';

const TURNS = 3;

const PLAY_TURN = `new Promise((resolve) => {
  const board = document.querySelector('wuzifei-board');
  board.addEventListener('game-action', ({ detail }) => detail.source === 'bot' && resolve());
  console.timeStamp('wuzifei');
  board.act(board.state.moves[1]);
})`;

const REVIEW = `new Promise((resolve) => {
  const { shadowRoot } = document.querySelector('wuzifei-board');
  console.timeStamp('wuzifei');
  [...shadowRoot.querySelectorAll('button')].find((button) => button.textContent.includes('Review')).click();
  const timer = setInterval(() => /turned|decided/.test(shadowRoot.textContent) && resolve(clearInterval(timer)), 100);
})`;

/** Traces every task of the page's main thread during `work`. */
const watch = (prepare, work) =>
  onPage('<wuzifei-board level="hard" seed="bench"></wuzifei-board>', async (page) => {
    await page.addScriptTag({ content: standalone('wuzifei-board') });
    await prepare(page);
    await sleep(1000);
    const traceEvents = await traced(page, () => work(page), ['disabled-by-default-devtools.timeline']);

    // The browser's own pages are in the trace too.
    const thread = traceEvents.find(({ name, args }) => name === 'TimeStamp' && args.data.message === 'wuzifei').tid;
    const tasks = traceEvents.filter(({ name, tid, tdur }) => name === 'RunTask' && tdur && tid === thread);
    const most = (field) => Math.max(...tasks.map((task) => task[field])) / 1000;
    const total = tasks.reduce((sum, { tdur }) => sum + tdur, 0) / 1000;
    return { longest: most('tdur'), longestOnClock: most('dur'), tasks: tasks.length, total };
  });

/** A cold `hard` makes its first moves. */
export async function watchThinking() {
  const playTurns = async (page) => {
    for (let turn = 0; turn < TURNS; turn++) await page.evaluate(PLAY_TURN);
  };
  const figures = await watch(() => undefined, playTurns);
  return { ...figures, reply: figures.total / TURNS };
}

/** A cold engine reviews a finished game. */
export const watchReview = (record) =>
  watch(
    (page) => page.evaluate(`document.querySelector('wuzifei-board').load(${JSON.stringify(record)})`),
    (page) => page.evaluate(REVIEW),
  );
