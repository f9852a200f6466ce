import type { PictureStage, StageOf } from '../../kit/index.js';
import { flag, image } from '../../kit/rules/index.js';
import type { DiceCrapsTypes } from '../../logic/dice-craps/types.js';
import type { Text } from './messages.js';

export const settings = {
  /** Casino: put a winning bet back, as a dealer would leave it. Line bets and odds are never put back. */
  leaveUp: flag(),
  /** The URL of a picture to print on the cloth, such as a logo. A wide, light one on a clear ground looks best. */
  feltSrc: image(),
};

export const colors = {
  /** The cloth. */
  felt: 'var(--_skin-ground, light-dark(#12694a, #0f5540))',
  /** The lines and lettering on the cloth. */
  'felt-ink': 'var(--_skin-ink, #f7f3e3)',
  /** The numbers, the pass line and winnings. */
  'felt-accent': 'var(--_skin-mark, #ffdf85)',
  /** The red lettering, such as COME. */
  'felt-red': 'var(--_skin-warn, #ff6257)',
  /** The table's wooden rail. */
  rail: 'var(--_skin-rim, #5b3620)',
  /** The faces of the dice. */
  'die-face': '#fffaec',
  /** The edges of the dice. */
  'die-outline': '#cfc5aa',
  /** The pips. */
  'die-pip': '#1f2026',
  /** Losses, on the cloth. */
  'felt-loss': 'var(--_skin-warn, #ffb3ab)',
  /** Chips of 1 and more. */
  'chip-1': '#69707d',
  /** Chips of 5 and more. */
  'chip-5': '#c1272d',
  /** Chips of 10 and more. */
  'chip-10': '#1f5cc2',
  /** Chips of 25 and more. */
  'chip-25': '#12753a',
  /** Chips of 100 and more. */
  'chip-100': '#23252c',
  /** Chips of 500 and more. */
  'chip-500': '#6b35a8',
  /** The chips' figures and edge spots. */
  'chip-ink': '#fff',
};

export type Color = keyof typeof colors;

export type CrapsStage = StageOf<DiceCrapsTypes, Color, typeof settings, Text>;
export type CrapsPictureStage = PictureStage<CrapsStage>;
