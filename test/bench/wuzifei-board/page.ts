import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { launchChromium } from '../../support/chromium.mjs';

const TURNS = 3;

const PLAY_TURN = `new Promise((resolve) => {
  const board = document.querySelector('wuzifei-board');
  board.addEventListener('game-action', ({ detail }) => detail.source === 'bot' && resolve());
  console.timeStamp('wuzifei');
  board.act(board.state.moves[1]);
})`;

/** Traces every task of the page's main thread while a cold `hard` makes its first moves. */
export async function watchThinking() {
  const entry = fileURLToPath(new URL('../../../src/elements/wuzifei-board/index.ts', import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false, target: 'es2022' });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.setContent('<wuzifei-board level="hard" seed="bench"></wuzifei-board>');
    await page.addScriptTag({ content: outputFiles[0].text });
    await page.evaluate('new Promise((resolve) => setTimeout(resolve, 1000))');
    await page.tracing.start({ categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
    for (let turn = 0; turn < TURNS; turn++) await page.evaluate(PLAY_TURN);
    const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));

    // The browser's own pages are in the trace too.
    const thread = traceEvents.find(({ name, args }) => name === 'TimeStamp' && args.data.message === 'wuzifei').tid;
    const tasks = traceEvents.filter(({ name, tid, tdur }) => name === 'RunTask' && tdur && tid === thread);
    const most = (field) => Math.max(...tasks.map((task) => task[field])) / 1000;
    const total = tasks.reduce((sum, { tdur }) => sum + tdur, 0) / 1000;
    return { longest: most('tdur'), longestOnClock: most('dur'), tasks: tasks.length, reply: total / TURNS };
  } finally {
    await browser.close();
  }
}
