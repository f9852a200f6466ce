import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { MAX_ACTIONS, MAX_TICKS } from '../../../src/logic/core/record.js';
import { createGame, verify } from '../../../src/logic/index.js';
import { planPiece } from '../../../src/logic/tetris-well/index.js';
import { report } from './report.js';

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

/** A line that turns in the air for a whole record: the dearest action that needs no skill to repeat. */
function spinningRecord() {
  const game = createGame('tetris-well', { seed: 'replay', columns: 40, rows: 50, piece: 'I 0 9 9' });
  for (let count = 0; count < MAX_ACTIONS; count++) game.act('cw');
  return game.record;
}

/** The median of five runs, in milliseconds. */
function verifyTime(record: unknown): number {
  const times = [1, 2, 3, 4, 5].map(() => {
    const start = performance.now();
    verify(record);
    return performance.now() - start;
  });
  return times.sort((first, second) => first - second)[2];
}

/** The first call in a fresh process, before the engine has optimised anything. */
function verifyCold(record: unknown): { time: number; megabytes: number } {
  const script = fileURLToPath(new URL('verify-once.ts', import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [...process.execArgv, script], { input: JSON.stringify(record), encoding: 'utf8' }));
}

export function benchReplay(): void {
  const tenMinutes = botRecord({ rules: 'modern' }, 20, 36_000, MAX_ACTIONS);
  const warm = verifyTime(tenMinutes);
  const figure = `${warm.toFixed(1)} ms (a process's first call: ${verifyCold(tenMinutes).time.toFixed(0)} ms)`;
  report(`A ten-minute game of ${tenMinutes.actions.length} actions verifies`, figure, 'under 50 ms', warm < 50);

  const fastest = { rules: 'modern', rows: 50, level: 20 };
  const longest = botRecord(fastest, 29, MAX_TICKS, MAX_ACTIONS);
  const worst = {
    'the tallest well at the fastest fall': longest,
    'the widest well': botRecord({ ...fastest, columns: 40 }, 29, MAX_TICKS, MAX_ACTIONS),
    'nothing but turns': spinningRecord(),
  };
  for (const [name, record] of Object.entries(worst)) {
    const { time, megabytes } = verifyCold(record);
    const title = `Verifying ${name}, ${record.actions.length} actions and ${record.ticks} ticks`;
    report(title, `${time.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`, 'under 2 s and 200 MB', time < 2000 && megabytes < 200);
  }
  const ratio = verifyTime(longest) / verifyTime(botRecord(fastest, 29, MAX_TICKS / 10, MAX_ACTIONS / 10));
  report('Ten times the length costs', `${ratio.toFixed(1)} times the time`, 'at most 12', ratio <= 12);
}
