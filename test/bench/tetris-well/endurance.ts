import { Runner, readRuleOptions } from '../../../src/logic/core/runner.js';
import { planPiece } from '../../../src/logic/tetris-well/bot.js';
import { rules } from '../../../src/logic/tetris-well/rules.js';
import { report } from '../support/report.mjs';

const LINES = 10_000;
const TICKS_PER_ACTION = 6;

/** The bot plays ten actions a second against the running clock, and the fall is held at the speed of level 1. */
export function benchEndurance(ruleSet: string, seeds: number): void {
  let survivors = 0;
  let highest = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const game = new Runner(rules, readRuleOptions(rules, { rules: ruleSet, lines: LINES }), `endurance ${seed}`);
    const { world } = game;
    const { ticksPerRow } = world;
    while (!world.ending) {
      world.ticksPerRow = ticksPerRow;
      for (const action of planPiece(game.state)) {
        game.advance(TICKS_PER_ACTION);
        if (!world.ending) game.act(action);
      }
      highest = Math.max(highest, world.board.length);
    }
    if (world.ending.reason === 'lines') survivors++;
  }
  const figure = `${survivors} of ${seeds} seeds, highest stack ${highest} rows`;
  report(`The bot clears 10,000 lines, ${ruleSet}`, figure, 'every seed', survivors === seeds);
}
