// Takes the README's picture of the five games from the last build: node docs/tools/picture.mjs
import { setTimeout as sleep } from 'node:timers/promises';
import * as juggle from 'arcade-elements/logic/bounce-box';
import * as craps from 'arcade-elements/logic/dice-craps';
import * as stones from 'arcade-elements/logic/stone-match';
import * as tetris from 'arcade-elements/logic/tetris-well';
import { createGame } from 'arcade-elements/logic';
import { launchChromium } from '../../test/support/chromium.mjs';

function played(tag, options, steps, choose) {
  const game = createGame(tag, { seed: 'picture', ...options });
  for (let step = 0; step < steps; step++) {
    const action = choose(game.state, step);
    if (action) game.act(action);
    else game.advance(1);
  }
  return game.record;
}

const records = [
  played(
    'tetris-well',
    { rules: 'modern', board: 'JJ..SST.../JLLSSTTT../JOOLZZIII./IOOLLZZJJ.' },
    21,
    (state) => tetris.planPiece(state)[0],
  ),
  played('stone-match', { rules: 'modern', moves: 30 }, 7, stones.chooseAction),
  played('wuzifei-board', { black: 'human' }, 6, ({ moves }, step) => moves[(step * 5 + 3) % moves.length]),
  played('dice-craps', { rules: 'casino' }, 22, craps.chooseAction),
  played('bounce-box', { rules: 'juggle', boxHeight: 440 }, 640, juggle.chooseAction),
];

const browser = await launchChromium();
const page = await browser.newPage();
await page.setViewport({ width: 1260, height: 1090 });
await page.setContent(`<!doctype html>
  <style>
    body { display: flex; flex-wrap: wrap; gap: 16px; justify-content: center; margin: 16px; background: #eceae5 }
    body > * { height: 500px; max-width: none }
    dice-craps, bounce-box { height: 540px }
  </style>
  <tetris-well style="width: 372px" rules="modern"></tetris-well>
  <stone-match style="width: 422px" rules="modern" moves="30" theme="dark"></stone-match>
  <wuzifei-board style="width: 400px" black="human"></wuzifei-board>
  <dice-craps style="width: 740px" rules="casino" theme="dark"></dice-craps>
  <bounce-box style="width: 470px"></bounce-box>`);
await page.addScriptTag({ path: 'dist/standalone/all.js' });
await sleep(500);
// A game that took the focus would pause the one before it.
await page.evaluate(() => (HTMLElement.prototype.focus = () => {}));
for (const record of records) {
  await page.$eval(record.game, (game, saved) => (game.load(saved), game.resume()), record);
}
// Without the focus, each would ask for a click.
await page.$$eval('>>> .unfocused', (notes) => notes.forEach((note) => (note.style.display = 'none')));
await page.screenshot({ path: 'docs/games.webp', quality: 88 });
await browser.close();
