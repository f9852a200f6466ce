import type { PictureStage, StageOf } from '../../kit/index.js';
import { choice, decimal, flag } from '../../kit/rules/index.js';
import { notation } from '../../logic/core/option-types.js';
import { ACTIONS, type TetrisWellTypes } from '../../logic/tetris-well/types.js';
import { readBindings } from './keymap.js';
import type { Text } from './messages.js';

export const settings = {
  /** Outline the place where the piece would land. */
  ghost: flag(true),
  /** The pieces' colours: the theme's, those that most games use, or a set for colour-blind players with a pattern on each piece. */
  palette: choice(['theme', 'familiar', 'patterns']),
  /** The milliseconds that left or right is held before it repeats. */
  das: decimal(0, 1000, 167, 'ms'),
  /** The milliseconds between repeats; 0 goes to the wall at once. */
  arr: decimal(0, 500, 33, 'ms'),
  /** How many times faster a piece falls while down is held; 0 goes to the ground at once. */
  softDrop: decimal(0, 1000, 20, 'x'),
  /** Other keys for some actions, such as `left=J right=L drop=Space,Enter`; the rest keep theirs. */
  keys: notation<string>(
    `actions (${ACTIONS.join(', ')}) with keys of their own, such as "left=J drop=Space,Enter"`,
    '',
    (text) => readBindings(text) && text,
  ),
};

export const colors = {
  /** The inside of the well, and the trays for the next and held pieces. */
  well: 'var(--_skin-ground, #131938)',
  /** Garbage, and the bricks that `board` gives as `#`. */
  rubble: '#7c869e',
  /** The line piece. */
  'piece-i': 'var(--_skin-piece-1, #ff6f61)',
  /** The square piece. */
  'piece-o': 'var(--_skin-piece-2, #47bdf5)',
  /** The T piece. */
  'piece-t': 'var(--_skin-piece-4, #f7bb38)',
  /** The L piece. */
  'piece-l': 'var(--_skin-piece-5, #9a86fa)',
  /** The J piece. */
  'piece-j': 'var(--_skin-piece-3, #35d0a5)',
  /** The S piece. */
  'piece-s': 'var(--_skin-piece-6, #f582c6)',
  /** The Z piece. */
  'piece-z': 'var(--_skin-piece-7, #a6d13f)',
  /** The panel around the well. */
  case: 'var(--_skin-rim, #2b3463)',
  /** The trays' labels and the well's faint grid. By default, light or dark to suit the well. */
  'well-ink': 'lab(from var(--_well) clamp(20, (50 - l) * 999, 82) calc(a / 2) calc(b / 2))',
};

/** In the order of the pieces' letters: I, O, T, L, J, S, Z. The patterned set is Okabe and Ito's. */
export const PALETTES = {
  familiar: ['#22d3ee', '#f7d308', '#b04fe0', '#f28a1e', '#3d6bf2', '#43c645', '#ee3340'],
  patterns: ['#56b4e9', '#f0e442', '#cc79a7', '#e69f00', '#0072b2', '#009e73', '#d55e00'],
};

export type Color = keyof typeof colors;

export type WellStage = StageOf<TetrisWellTypes, Color, typeof settings, Text>;
export type WellPictureStage = PictureStage<WellStage>;
