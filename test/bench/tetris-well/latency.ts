import { setTimeout as sleep } from 'node:timers/promises';
import { onPage, standalone } from '../support/browser.mjs';
import { percentile, report } from '../support/report.mjs';

const PRESSES = 200;

/** Moves a square on a bare canvas at each key, and notes the first frame in which each canvas shows that key. */
const PROBE = `
  const well = document.querySelector('tetris-well');
  const bare = document.querySelector('canvas').getContext('2d');
  const pen = well.shadowRoot.querySelector('canvas').getContext('2d');
  const note = (key) => ({ frame: document.timeline.currentTime, delay: performance.now() - key.time });
  window.keys = [];
  addEventListener('keydown', ({ timeStamp }) => {
    const key = { time: timeStamp, x: well.state.piece.x };
    keys.push(key);
    requestAnimationFrame(() => {
      bare.clearRect(0, 0, 300, 150);
      bare.fillRect(20 * (keys.length % 2), 0, 20, 20);
      key.bare = note(key);
    });
  }, true);
  // The last call of a paint.
  pen.restore = () => {
    CanvasRenderingContext2D.prototype.restore.call(pen);
    const key = keys.at(-1);
    const isFirst = key && (!key.game || key.game.frame === document.timeline.currentTime);
    if (isFirst && well.state.piece.x !== key.x) key.game = note(key);
  };
`;

export const benchLatency = () =>
  onPage('<canvas></canvas><tetris-well rules="modern" rows="50" queue="O"></tetris-well>', async (page) => {
    await page.addScriptTag({ content: standalone('tetris-well') });
    await (await page.waitForSelector('tetris-well >>> [part~=primary]', { visible: true })).click();
    await page.evaluate(PROBE);
    for (let press = 0; press < PRESSES; press++) {
      await page.keyboard.press(press % 2 ? 'ArrowLeft' : 'ArrowRight');
      // Uneven, so that keys fall all over the frame.
      await sleep(60 + (press % 17));
    }
    const keys = await page.evaluate('keys');
    const same = keys.filter(({ game, bare }) => game?.frame === bare.frame).length;
    const [ours, theirs] = ['game', 'bare'].map((name) =>
      percentile(
        keys.map((key) => key[name]?.delay ?? Infinity),
        0.5,
      ).toFixed(1),
    );
    const figure = `the same frame for ${same} of ${PRESSES} keys; drawn after a median of ${ours} ms against ${theirs} ms`;
    report('From a key to its frame, beside a bare canvas', figure, 'the same frame', same === PRESSES);
  });
