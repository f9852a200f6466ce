import type { Stage } from '../../kit/stage.js';
import type { ElementTypes } from '../../kit/view.js';
import { decimal, flag, notation } from '../../logic/core/option-types.js';
import { ACTIONS, type TetrisWellTypes } from '../../logic/tetris-well/types.js';
import { readBindings } from './keymap.js';
import type { Text } from './messages.js';

export const settings = {
  /** Outline the place where the piece would land. */
  ghost: flag(true),
  /** The milliseconds that left or right is held before it repeats. */
  das: decimal(0, 1000, 167, 'ms'),
  /** The milliseconds between repeats; 0 goes to the wall at once. */
  arr: decimal(0, 500, 33, 'ms'),
  /** How many times faster a piece falls while down is held; 0 goes to the ground at once. */
  softDrop: decimal(0, 1000, 20, 'x'),
  /** Other keys for some actions, such as `left=J right=L drop=Space,Enter`; the rest keep theirs. */
  keys: notation<string>(`actions (${ACTIONS.join(', ')}) with keys of their own, such as "left=J drop=Space,Enter"`, '', (text) =>
    readBindings(text) && text,
  ),
};

export const colors = {
  /** The inside of the well, and the trays for the next and held pieces. */
  well: '#131938',
  /** The bricks that `board` gives as `#`. */
  rubble: '#7c869e',
  /** The line piece. */
  'piece-i': '#ff6f61',
  /** The square piece. */
  'piece-o': '#47bdf5',
  /** The T piece. */
  'piece-t': '#f7bb38',
  /** The L piece. */
  'piece-l': '#9a86fa',
  /** The J piece. */
  'piece-j': '#35d0a5',
  /** The S piece. */
  'piece-s': '#f582c6',
  /** The Z piece. */
  'piece-z': '#a6d13f',
};

export interface TetrisWellElementTypes extends ElementTypes {
  game: TetrisWellTypes;
  settings: typeof settings;
  text: Text;
  color: keyof typeof colors;
}

export type WellStage = Stage<TetrisWellElementTypes>;
