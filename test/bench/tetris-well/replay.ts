import { MAX_ACTIONS, MAX_TICKS } from '../../../src/logic/core/record.js';
import { createGame } from '../../../src/logic/index.js';
import { planPiece } from '../../../src/logic/tetris-well/index.js';
import { report } from '../support/report.mjs';
import { costOfVerifying, reportWorstCase } from '../support/verifying.mjs';

/** An endless bot's game, cut off at either limit. Each piece waits `ticksPerPiece` before its drop. */
function botRecord(options: object, ticksPerPiece: number, maxTicks: number, maxActions: number) {
  const game = createGame('tetris-well', { seed: 'replay', target: 0, lines: 0, ...options });
  for (let ticks = ticksPerPiece, actions = 0; ticks <= maxTicks; ticks += ticksPerPiece) {
    const plan = planPiece(game.state);
    actions += plan.length;
    if (actions > maxActions) break;
    for (const action of plan) {
      if (action === 'drop') game.advance(ticksPerPiece);
      game.act(action);
    }
  }
  return game.record;
}

/** A line that turns in the air for a whole record: the costliest action that needs no skill to repeat. */
function spinningRecord() {
  const game = createGame('tetris-well', { seed: 'replay', columns: 40, rows: 50, piece: 'I 0 9 9' });
  for (let count = 0; count < MAX_ACTIONS; count++) game.act('cw');
  return game.record;
}

export function benchReplay(): void {
  const tenMinutes = botRecord({ rules: 'modern' }, 20, 36_000, MAX_ACTIONS);
  const { first, warm } = costOfVerifying([tenMinutes]);
  const figure = `${warm.toFixed(1)} ms, and ${first.toFixed(0)} ms as a process's first call`;
  report(`Verifying a ten-minute game of ${tenMinutes.actions.length} actions`, figure, 'under 50 ms', warm < 50);

  const fastest = { rules: 'modern', rows: 50, level: 20 };
  const [longest, tenth] = [1, 10].map((part) => botRecord(fastest, 29, MAX_TICKS / part, MAX_ACTIONS / part));
  reportWorstCase('the longest game in the tallest well at the fastest fall', [longest], tenth);
  reportWorstCase('the longest game in the widest well', [
    botRecord({ ...fastest, columns: 40 }, 29, MAX_TICKS, MAX_ACTIONS),
  ]);
  reportWorstCase('200,000 turns of the line', [spinningRecord()]);
}
