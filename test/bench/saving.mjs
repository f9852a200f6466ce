// What a saved move costs in headless Chromium, early and late in a game.
import { createGame } from 'arcade-elements/logic';
import sirv from 'sirv';
import { listen } from '../../demo/files.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { percentile, report } from './support/report.mjs';

/** Two pages of the store's actions, so that both figures hold the same share of page writes. */
const MOVES = 256;

function recordOf(length) {
  const game = createGame('dice-craps', { seed: 'bench', rounds: 0, bankroll: 1_000_000 });
  for (let roll = 0; roll < length; roll++) game.act('roll');
  return game.record;
}

const { server, url } = await listen(sirv('.', { dev: true }), 0);
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(`${url}/demo/plain.html`);
await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);

const timeOfMove = (record) =>
  page.$eval(
    'dice-craps',
    (game, loaded, moves) => {
      game.persist = 'bench';
      game.load(loaded);
      const start = performance.now();
      for (let move = 0; move < moves; move++) game.act('roll');
      return (performance.now() - start) / moves;
    },
    record,
    MOVES,
  );

const rounds = [];
const records = [100, 20_000].map(recordOf);
for (let round = 0; round < 7; round++) rounds.push([await timeOfMove(records[0]), await timeOfMove(records[1])]);
const [early, late] = [0, 1].map((index) =>
  percentile(
    rounds.map((times) => times[index]),
    0.5,
  ),
);
report('A saved roll after 100 actions', `${early.toFixed(2)} ms`);
report('A saved roll after 20,000', `${late.toFixed(2)} ms`, 'at most twice that', late <= 2 * early);
await browser.close();
server.close();
