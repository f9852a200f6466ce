import { outline, type Piece } from './pieces.js';
import type { Clear } from './rule-sets.js';
import { isFilled, type Well } from './well.js';

export const LESSONS = ['turn', 'turn-back', 'half-turn', 'hold', 'tuck', 'combo', 't-spin', 'perfect-clear'] as const;

export type Lesson = (typeof LESSONS)[number];

/** A piece as it locks, in the well as it was until then. */
interface Placing extends Well {
  readonly piece: Piece;
  readonly lastTurn: string | null;
  readonly hold: string | null;
}

/** Whether a brick hangs over the piece, so that it cannot have fallen straight to its place. */
function isUnderRoof(placing: Placing): boolean {
  const { piece, board } = placing;
  return outline(piece).bricks.some(([across, up]) =>
    board.some((_, y) => y > piece.y + up && isFilled(placing, piece.x + across, y)),
  );
}

export function passesLesson(lesson: Lesson, placing: Placing, { lines, spin, combo, perfect }: Clear): boolean {
  const { piece, lastTurn, hold } = placing;
  return {
    turn: piece.rotation > 0,
    'turn-back': lastTurn === 'ccw',
    'half-turn': lastTurn === 'flip',
    hold: hold !== null,
    tuck: isUnderRoof(placing),
    combo: combo > 0,
    't-spin': spin === 'full' && lines > 0,
    'perfect-clear': perfect,
  }[lesson];
}
