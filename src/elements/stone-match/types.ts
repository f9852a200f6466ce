import type { ElementTypes, PictureStage, Stage } from '../../kit/stage.js';
import type { StoneMatchTypes } from '../../logic/stone-match/types.js';
import type { Text } from './messages.js';
import type { colors, settings } from './settings.js';

export interface StoneMatchElementTypes extends ElementTypes {
  game: StoneMatchTypes;
  settings: typeof settings;
  text: Text;
  color: keyof typeof colors;
}

export type StoneStage = Stage<StoneMatchElementTypes>;
export type StonePictureStage = PictureStage<StoneMatchElementTypes>;

/** A kind of stone, as it appears in the names of colours and messages. */
export type Kind = 1 | 2 | 3 | 4 | 5 | 6 | 7;
