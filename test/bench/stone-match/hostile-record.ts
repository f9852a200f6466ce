import { Random } from '../../../src/logic/core/random.js';
import { readRuleOptions } from '../../../src/logic/core/runner.js';
import { legalSwaps, phoneCell, rowOf } from '../../../src/logic/stone-match/board.js';
import { swapName } from '../../../src/logic/stone-match/notation.js';
import { rules } from '../../../src/logic/stone-match/rules.js';

/** A generator that can go back to a mark, as one who knows the seed can. */
function rewindable(seed: string) {
  const source = new Random(seed);
  let drawn: number[] = [];
  let used = 0;
  return Object.assign(new Random(seed), {
    next: () => (drawn[used++] ??= source.next()),
    rewind: () => (used = 0),
    mark() {
      drawn = drawn.slice(used);
      used = 0;
    },
  });
}

/**
 * An untimed 12×12 game that keeps the phone high, and of `tries` swaps that do so plays the one that clears most.
 * It is shorter than `length` only if every swap came to deliver the phone.
 */
export function hostileRecord(given: { rules: string; kinds: number }, seed: string, length: number, tries: number) {
  const options = readRuleOptions(rules, { ...given, columns: 12, rows: 12, timeLimit: 0, goal: 0 });
  const random = rewindable(seed);
  const chooser = new Random('chooser');
  const world = rules.create({ options, random });
  const play = (on, action) => (rules.act(on, action, { recordAs() {} }), action);
  const actions: [number, string][] = [];

  while (actions.length < length && !world.ending) {
    random.mark();
    const row = rowOf(phoneCell(world.board));
    let best = { action: '', value: -Infinity };
    let safe = 0;
    for (const swap of chooser.shuffle(legalSwaps(world.board))) {
      const trial = { ...world, board: { ...world.board, stones: world.board.stones.slice() } };
      const action = play(trial, swapName(...swap));
      random.rewind();
      const rise = rowOf(phoneCell(trial.board)) - row;
      const value = 1e6 * rise + trial.cleared - world.cleared;
      if (value > best.value) best = { action, value };
      if (rise >= 0 && ++safe === tries) break;
    }
    actions.push([0, play(world, best.action)]);
  }
  return {
    record: { format: 1, game: rules.name, revision: rules.revision, seed, options, actions, ticks: 0 },
    cleared: world.cleared,
  };
}
