import { setTimeout as sleep } from 'node:timers/promises';
import { onPage, standalone, traced } from '../support/browser.mjs';

const TURNS = 3;

const PLAY_TURN = `new Promise((resolve) => {
  const board = document.querySelector('wuzifei-board');
  board.addEventListener('game-action', ({ detail }) => detail.source === 'bot' && resolve());
  console.timeStamp('wuzifei');
  board.act(board.state.moves[1]);
})`;

/** Traces every task of the page's main thread while a cold `hard` makes its first moves. */
export const watchThinking = () =>
  onPage('<wuzifei-board level="hard" seed="bench"></wuzifei-board>', async (page) => {
    await page.addScriptTag({ content: standalone('wuzifei-board') });
    await sleep(1000);
    const playTurns = async () => {
      for (let turn = 0; turn < TURNS; turn++) await page.evaluate(PLAY_TURN);
    };
    const traceEvents = await traced(page, playTurns, ['disabled-by-default-devtools.timeline']);

    // The browser's own pages are in the trace too.
    const thread = traceEvents.find(({ name, args }) => name === 'TimeStamp' && args.data.message === 'wuzifei').tid;
    const tasks = traceEvents.filter(({ name, tid, tdur }) => name === 'RunTask' && tdur && tid === thread);
    const most = (field) => Math.max(...tasks.map((task) => task[field])) / 1000;
    const total = tasks.reduce((sum, { tdur }) => sum + tdur, 0) / 1000;
    return { longest: most('tdur'), longestOnClock: most('dur'), tasks: tasks.length, reply: total / TURNS };
  });
