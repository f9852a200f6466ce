import { clockText } from '../../kit/text/clock.js';
import type { Stat, View } from '../../kit/view.js';
import { rules } from '../../logic/tetris-well/rules.js';
import type { Clear, TetrisWellTypes } from '../../logic/tetris-well/types.js';
import type { Text } from './messages.js';
import type { WellStage } from './settings.js';

const URGENT_SECONDS = 10;

export function scoreboard({ text, score, world, options }: WellStage): Stat[] {
  const { lines, level, seconds } = rules.stats(world);
  const { target, lines: goal, timeLimit } = options;
  const timeLeft = Math.ceil(timeLimit - seconds);
  return [
    { label: text('score'), value: score, goal: target },
    { label: text('lines'), value: lines, goal },
    { label: text('level'), value: level },
    { label: text('time'), value: clockText(timeLimit ? timeLeft : seconds), urgent: timeLimit > 0 && timeLeft <= URGENT_SECONDS },
  ];
}

export const summaryOf =
  ({ text, number }: WellStage): View<TetrisWellTypes>['summary'] =>
  ({ reason, score, stats: { lines, seconds, piecesPerSecond } }) => ({
    text: text(`end-${reason}`),
    stats: [
      { label: text('score'), value: score },
      { label: text('lines'), value: lines },
      // A sprint is decided by hundredths.
      { label: text('time'), value: clockText(seconds) + (seconds % 1).toFixed(2).slice(1) },
      { label: text('pace'), value: number(piecesPerSecond, { minimumFractionDigits: 2, maximumFractionDigits: 2 }) },
    ],
  });

/** What a lock achieved, one name to a line; empty for a plain lock. */
export function namesOf({ text }: WellStage, { lines, spin, combo, backToBack, perfect }: Clear): string[] {
  const clear = lines ? text(`clear-${lines}` as Text) : '';
  return [
    backToBack ? text('back-to-back') : '',
    spin === 'none' ? clear : text(`spin-${spin}`, { clear }).trim(),
    combo ? text('combo', { count: combo }) : '',
    perfect ? text('perfect') : '',
  ].filter(Boolean);
}
