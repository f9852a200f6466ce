import { replayEarlyInput } from '../first-board/take-over.js';
import type { KitParts } from './all-built-in.js';
import { LateFeatures } from './late-features.js';
import { onDemand } from './part.js';

/** The kit's optional parts, for the loader. */
export const partsOnDemand: KitParts = {
  saving: onDemand(() => import('./saving.js')),
  days: onDemand(() => import('./days.js')),
  dealing: onDemand(() => import('./dealing.js')),
  menu: onDemand(() => import('./menu.js')),
  gamepad: onDemand(() => import('./gamepad.js')),
  synth: onDemand(() => import('../synth.js')),
  LateFeatures,
  replayEarlyInput,
};
