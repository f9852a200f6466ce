// A third party's game, with error classes of its own. Its last action is its score, and 100 wins.
// Some other actions make its rules misbehave.
import { writeFileSync } from 'node:fs';

const fault = (name, message) => Object.assign(new Error(message), { name });

function recordOf({ seed = 'any', lowest = false, ...unknown }) {
  for (const name in unknown) throw fault('OptionError', `"${name}" is not an option`);
  return { format: 1, game: 'claim-game', revision: 1, seed, options: { lowest }, actions: [], ticks: 0 };
}

function misbehave(action) {
  const [verb, argument] = action.split(/ (.*)/);
  if (verb === 'mark') writeFileSync(argument, '');
  if (verb === 'think') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Number(argument));
  if (verb === 'crash') throw new TypeError('A fault in the rules');
  if (verb === 'exit') process.exit(1);
  for (const hoard = []; verb === 'hoard';) hoard.push(new Array(100_000).fill(0.5));
  while (verb === 'loop');
}

export const rules = {
  name: 'claim-game',
  createGame: (options) => ({ record: recordOf(options) }),
  verify(record, expected) {
    const { seed, options } = recordOf(expected);
    if (record.seed !== seed) throw fault('RecordError', 'record.seed: is not the one that was expected');
    for (const [, action] of record.actions) misbehave(action);
    const score = Number(record.actions.at(-1)?.[1]);
    if (Number.isNaN(score)) return null;
    const measure = { name: options.lowest ? 'strokes' : 'score', lowerIsBetter: options.lowest, value: score };
    const outcome = score >= 100 ? 'win' : 'lose';
    return { game: 'claim-game', outcome, reason: 'claimed', score, seed, stats: {}, measure };
  },
};
