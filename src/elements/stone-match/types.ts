import type { PictureStage, StageOf } from '../../kit/index.js';
import type { StoneMatchTypes } from '../../logic/stone-match/types.js';
import type { Text } from './messages.js';
import type { colors, settings } from './settings.js';

export type Color = keyof typeof colors;

export type StoneStage = StageOf<StoneMatchTypes, Color, typeof settings, Text>;
export type StonePictureStage = PictureStage<StoneStage>;

/** A kind of stone, as it appears in the names of colours and messages. */
export type Kind = 1 | 2 | 3 | 4 | 5 | 6 | 7;
