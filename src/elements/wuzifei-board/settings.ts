import type { PictureStage, StageOf } from '../../kit/index.js';
import { choice } from '../../kit/rules/index.js';
import type { WuzifeiBoardTypes } from '../../logic/wuzifei-board/types.js';
import type { Text } from './messages.js';

export const settings = {
  /** The side that sits at the bottom. `auto` is the lone human's, or else White. */
  orientation: choice(['auto', 'white', 'black']),
};

export const colors = {
  /** The board. */
  wood: 'var(--_skin-ground, light-dark(#e2b877, #bd9058))',
  /** The board's lines and coordinates. */
  'wood-line': 'var(--_skin-ink, #3f2610)',
  /** White's pieces. */
  'white-piece': '#f3efe6',
  /** Black's pieces. */
  'black-piece': '#23262d',
  /** The frame of the chosen piece, its landing points, the last move and the hint. */
  marker: 'var(--_skin-mark, #123f94)',
  /** Landing points that capture, and the outline of a capture. */
  capture: 'var(--_skin-warn, #8f1110)',
  /** The outlines and numbers of captures to choose from. */
  choice: '#ffd45e',
};

export type Color = keyof typeof colors;

interface Flipping {
  /** The visitor has turned the board about, for now. */
  isFlipped?: boolean;
}

export type WuzifeiStage = StageOf<WuzifeiBoardTypes, Color, typeof settings, Text> & Flipping;
export type WuzifeiPictureStage = PictureStage<WuzifeiStage> & Flipping;
