import type { replayEarlyInput } from '../first-board/take-over.js';
import * as synth from '../synth.js';
import * as days from './days.js';
import * as dealing from './dealing.js';
import * as gamepad from './gamepad.js';
import type { LateFeatures } from './late-features.js';
import * as menu from './menu.js';
import { builtIn } from './part.js';
import * as saving from './saving.js';

/** The kit's optional parts, for a script or a bundle that holds everything. */
export const builtInParts = {
  saving: builtIn(saving),
  days: builtIn(days),
  dealing: builtIn(dealing),
  menu: builtIn(menu),
  gamepad: builtIn(gamepad),
  synth: builtIn(synth),
};

/** The loader's kit has two things more, since it may come after a first board and before a feature. */
export type KitParts = typeof builtInParts & {
  readonly LateFeatures?: typeof LateFeatures;
  readonly replayEarlyInput?: typeof replayEarlyInput;
};
