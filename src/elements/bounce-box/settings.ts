import type { PictureStage, StageOf } from '../../kit/index.js';
import { choice, decimal, image, type Option } from '../../kit/rules/index.js';
import type { BounceBoxTypes } from '../../logic/bounce-box/types.js';
import type { Text } from './messages.js';

/** Null unless the host sets it, since what suits depends on the rule options. */
const unset = <Value>(option: Option<Value>): Option<Value | null> => ({ ...option, default: null });

export const settings = {
  /** As on every game, and also `football`: a football on a pitch, in the plain frame. Juggle has `football` unless this is set. */
  skin: unset(choice(['plain', 'football', 'candy', 'neon', 'paper', 'casino'])),
  /** The URL of an image for the balls, which is cut to a circle. */
  ballSrc: image(),
  /** The URL of an image that covers the inside of the box. */
  fieldSrc: image(),
  /** The thickness of the walls, in the box's units; a 32nd of the box's shorter side unless set. */
  wallWidth: unset(decimal(0, 1000, 0, 'px')),
};

export const colors = {
  /** The walls. */
  wall: 'var(--_skin-rim, light-dark(#64749a, #46527a))',
  /** The inside of the plain box. */
  field: 'var(--_skin-ground, light-dark(#e9eef8, #161c30))',
  /** The first ball, and every fourth after it. */
  ball: 'var(--_skin-piece-1, #f4502f)',
  /** The second ball, and every fourth after it. */
  'ball-2': 'var(--_skin-piece-4, #ffb524)',
  /** The third ball, and every fourth after it. */
  'ball-3': 'var(--_skin-piece-3, #17b39b)',
  /** The fourth ball, and every fourth after it. */
  'ball-4': 'var(--_skin-piece-2, #4479f2)',
  /** The pitch. */
  grass: 'light-dark(#3d9a47, #27743c)',
  /** The sky over juggle's pitch. */
  sky: 'light-dark(#5fb0f0, #14204a)',
};

export type Color = keyof typeof colors;

export type BounceStage = StageOf<BounceBoxTypes, Color, typeof settings, Text>;
export type BouncePictureStage = PictureStage<BounceStage>;

export const isJuggle = ({ options }: BouncePictureStage): boolean => options.rules === 'juggle';

export const isFootball = (stage: BouncePictureStage): boolean =>
  stage.settings.skin ? stage.settings.skin === 'football' : isJuggle(stage);

export const wallWidth = ({ settings, options }: BouncePictureStage): number =>
  settings.wallWidth ?? Math.min(options.boxWidth, options.boxHeight) / 32;
