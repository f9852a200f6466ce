import { MAX_ACTIONS } from '../../src/logic/core/record.js';
import { verify } from '../../src/logic/index.js';
import { measureDelivery } from './stone-match/delivery.js';
import { hostileRecord } from './stone-match/hostile-record.js';

const isFull = process.argv.includes('--full');
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function report(name: string, figure: string, goal = '', isMet = true): void {
  console.log(`${name.padEnd(64)}${figure.padStart(10)}  ${goal}${isMet ? '' : '  MISSED'}`);
}

/** The least processor time of three runs, in seconds. */
function timeToVerify(records: unknown[]): number {
  const times = [0, 1, 2].map(() => {
    const start = process.cpuUsage();
    for (const record of records) verify(record);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1e6;
  });
  return Math.min(...times);
}

console.log('stone-match');
const games = isFull ? 10_000 : 2000;
const classic = measureDelivery('classic', games);
const modern = measureDelivery('modern', games);
report(`Classic: the bot delivers, of ${games} games`, percent(classic.delivered));
report('Classic: the bot wins either way', percent(classic.won));
report(`Modern: the bot delivers, of ${games} games`, percent(modern.delivered), 'goal 50% to 75%', modern.delivered >= 0.5 && modern.delivered <= 0.75);
report('Modern: choosing and playing a swap', `${modern.swapMs.toFixed(2)} ms`, 'goal under 2 ms', modern.swapMs < 2);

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
  for (let left = MAX_ACTIONS; left > 0; ) {
    const game = hostileRecord(given, `hostile-${records.length}`, left, tries);
    records.push(game.record);
    cleared += game.cleared;
    left -= game.record.actions.length;
  }
  const seconds = timeToVerify(records);
  const megabytes = process.memoryUsage().heapUsed / 1e6;
  console.log(`${given.rules}, 12×12, ${given.kinds} kinds: ${records.length} game(s), ${Math.round(cleared / MAX_ACTIONS)} stones a swap`);
  report(`  Verifying ${MAX_ACTIONS} swaps`, `${seconds.toFixed(2)} s`, 'goal under 2 s', seconds < 2);
  report('  Heap afterwards, with the records', `${megabytes.toFixed(0)} MB`, 'goal under 200 MB', megabytes < 200);
  if (records.length > 1) continue;
  const growth = seconds / timeToVerify([{ ...records[0], actions: records[0].actions.slice(0, MAX_ACTIONS / 10) }]);
  report('  Against a tenth of the length', `${growth.toFixed(1)}×`, 'goal at most 12×', growth <= 12);
}
