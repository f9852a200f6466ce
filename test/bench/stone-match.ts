import { MAX_ACTIONS } from '../../src/logic/core/record.js';
import { measureDelivery } from './stone-match/delivery.js';
import { hostileRecord } from './stone-match/hostile-record.js';
import { benchQuest } from './stone-match/quest.js';
import { closeBrowser } from './support/browser.mjs';
import { percent, report } from './support/report.mjs';
import { firstTenth, reportWorstCase } from './support/verifying.mjs';

const isFull = process.argv.includes('--full');
const games = isFull ? 10_000 : 2000;
const classic = measureDelivery('classic', games);
const modern = measureDelivery('modern', games);
report(`Classic: the bot delivers, of ${games} games`, percent(classic.delivered));
report('Classic: the bot wins either way', percent(classic.won));
report(
  `Modern: the bot delivers, of ${games} games`,
  percent(modern.delivered),
  '50% to 75%',
  modern.delivered >= 0.5 && modern.delivered <= 0.75,
);
report('Modern: choosing and playing a swap', `${modern.swapMs.toFixed(2)} ms`, 'under 2 ms', modern.swapMs < 2);

await benchQuest();
await closeBrowser();

const tries = isFull ? Infinity : 8;
const slowestFirst = [
  { rules: 'classic', kinds: 4 },
  { rules: 'modern', kinds: 4 },
  { rules: 'classic', kinds: 7 },
];
for (const given of slowestFirst.slice(0, isFull ? undefined : 1)) {
  // Specials deliver the phone sooner or later, so it takes many modern games to make up the most swaps that a record holds.
  const records: ReturnType<typeof hostileRecord>['record'][] = [];
  let cleared = 0;
  for (let left = MAX_ACTIONS; left > 0;) {
    const game = hostileRecord(given, `hostile-${records.length}`, left, tries);
    records.push(game.record);
    cleared += game.cleared;
    left -= game.record.actions.length;
  }
  const name = `200,000 swaps of ${Math.round(cleared / MAX_ACTIONS)} stones, ${given.rules}, 12×12, ${given.kinds} kinds`;
  reportWorstCase(name, records, records.length === 1 && firstTenth(records[0]));
}
