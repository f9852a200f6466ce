import { clockText } from '../../kit/text/clock.js';
import type { TextValues } from '../../kit/text/messages.js';
import type { Stat, View } from '../../kit/view.js';
import type { Result } from '../../logic/core/rules.js';
import { BOMB, COLUMN, KIND, PHONE, PRISM, ROW, phoneCell, rowOf } from '../../logic/stone-match/board.js';
import { cellName } from '../../logic/stone-match/notation.js';
import { timeLeft } from '../../logic/stone-match/rules.js';
import type { StoneMatchTypes } from '../../logic/stone-match/types.js';
import type { Text } from './messages.js';
import { phoneOf, type Scene } from './scene.js';
import type { Kind, StoneStage } from './types.js';

export const LAST_SECONDS = 10;
export const LAST_MOVES = 3;

/** A message that may name the phone, by the host's word for it. */
export const phrase = (stage: StoneStage, key: Text, values?: TextValues): string =>
  stage.text(key, { token: stage.text('token'), ...values });

export function cellText(stage: StoneStage, cell: number, stone = 0): string {
  const shape = stone && stage.text(stone === PHONE ? 'token' : stone === PRISM ? 'prism' : `stone-${(stone & KIND) as Kind}`);
  const power = stone & ROW ? 'row-stone' : stone & COLUMN ? 'column-stone' : stone & BOMB ? 'bomb' : undefined;
  return stage.text('cell', { cell: cellName(cell), stone: power ? stage.text(power, { stone: shape }) : shape || '' });
}

export function aimText(stage: StoneStage): string {
  const { goal } = stage.options;
  return phrase(stage, goal ? 'aim-or-stones' : 'aim', { count: goal + 1 });
}

export function caption(stage: StoneStage, { cleared }: Scene): string {
  const { goal } = stage.options;
  if (stage.status === 'ready') return phrase(stage, 'first-swap');
  if (stage.status === 'over') return '';
  return goal && cleared > goal ? phrase(stage, 'aim-bonus') : aimText(stage);
}

export const placeText = (stage: StoneStage, phone: number): string => phrase(stage, 'place', { cell: cellName(phone), count: rowOf(phone) });

export function scoreboard(stage: StoneStage, scene: Scene): Stat[] {
  const { goal, moves, rows } = stage.options;
  const { score, cleared } = scene;
  const rowsLeft = rowOf(phoneOf(scene));
  const movesLeft = moves - scene.moves;
  const seconds = timeLeft(stage.world);
  const figures: Stat[] = [
    { label: stage.text('score'), value: score },
    { label: stage.text('rows-left'), value: rowsLeft, progress: 1 - rowsLeft / (rows - 1) },
  ];
  if (goal) figures.push({ label: stage.text('stones'), value: cleared, goal: goal + 1 });
  if (moves) figures.push({ label: stage.text('moves'), value: movesLeft, urgent: movesLeft <= LAST_MOVES });
  if (seconds !== null) figures.push({ label: stage.text('time'), value: clockText(Math.ceil(seconds)), urgent: seconds <= LAST_SECONDS });
  // With both limits and a goal, the score gives way to the figures that decide the game.
  return figures.slice(-4);
}

export function summary(stage: StoneStage, { outcome, reason, score, stats }: Result<StoneMatchTypes>): ReturnType<View['summary']> {
  const ending = phrase(stage, `end-${reason}`, { count: stats.cleared });
  const isLost = outcome === 'lose';
  return {
    title: isLost ? ending : stage.text(reason === 'delivered' ? reason : 'win'),
    text: isLost ? phrase(stage, 'short', { count: rowOf(phoneCell(stage.world.board)) }) : ending,
    stats: [
      { label: stage.text('score'), value: score },
      { label: stage.text('stones'), value: stats.cleared },
      { label: stage.text('moves'), value: stats.moves },
    ],
  };
}
