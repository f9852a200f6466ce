import { Random } from '../../src/logic/core/random.js';
import { Runner, readRuleOptions } from '../../src/logic/core/runner.js';
import { planPiece } from '../../src/logic/tetris-well/index.js';
import { createPlayer } from '../../src/logic/tetris-well/opponent/player.js';
import { rules } from '../../src/logic/tetris-well/rules.js';

export const atLevel = (level: number) => (runner, random) => createPlayer(runner.world, level, random);

/** A piece every two seconds, with no hold and no spin. One piece in ten lands a column from where it was meant to. */
export const newcomer = (runner, random) => {
  let plan: string[] = [];
  return () => {
    if (runner.ticks % 120 === 100) {
      plan = planPiece({ ...runner.state, canHold: false });
      if (random.below(10) === 0) plan.splice(-1, 0, random.pick(['left', 'right']));
    }
    return plan.shift() ?? null;
  };
};

/** A match in which a modelled player takes the visitor's side. */
export function playMatch(makePlayer, opponent: number, seed: string) {
  const runner = new Runner(rules, readRuleOptions(rules, { rules: 'versus', opponent }), seed);
  const player = makePlayer(runner, new Random(`player ${seed}`));
  while (!runner.world.ending) {
    const action = player();
    if (action) runner.act(action);
    runner.advance(1);
  }
  return runner;
}

/** The computer in a well of its own, with nothing sent to it. */
export function playAlone(level: number, seed: string, pieces: number) {
  const runner = new Runner(rules, readRuleOptions(rules, { rules: 'modern', lines: 0 }), seed);
  const { world } = runner;
  Object.assign(world, { ruleSet: { ...world.ruleSet, linesPerLevel: Infinity } });
  const player = createPlayer(world, level, new Random(seed));
  let spins = 0;
  while (!world.ending && world.pieces < pieces) {
    const action = player();
    if (action) runner.act(action, (event) => (spins += Number(event.type === 'line-clear' && event.spin === 'full')));
    runner.advance(1);
  }
  return { attack: world.attack, pieces: world.pieces, spins, seconds: runner.ticks / 60 };
}
