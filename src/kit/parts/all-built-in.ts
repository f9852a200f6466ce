import type { GameSpec } from '../../session/spec.js';
import type { replayEarlyCalls } from '../early-calls.js';
import type { replayEarlyInput } from '../first-board/take-over.js';
import * as synth from '../synth.js';
import '../text/zh.js';
import * as days from './days.js';
import * as dealing from './dealing.js';
import * as ending from './ending.js';
import * as gamepad from './gamepad.js';
import type { LateFeatures } from './late-features.js';
import * as menu from './menu.js';
import { builtIn } from './part.js';
import * as saving from './saving.js';

const builtInParts = {
  saving: builtIn(saving),
  days: builtIn(days),
  dealing: builtIn(dealing),
  menu: builtIn(menu),
  ending: builtIn(ending),
  gamepad: builtIn(gamepad),
  synth: builtIn(synth),
};

/** The loader's kit may come after a first board or a page's calls, and before a feature, so it has more. */
export type KitParts = typeof builtInParts & {
  /** Calls `define` once the parts are here that the page's tags of this game call for. */
  whenReadyFor(spec: GameSpec, define: () => void): void;
  readonly LateFeatures?: typeof LateFeatures;
  readonly replayEarlyCalls?: typeof replayEarlyCalls;
  readonly replayEarlyInput?: typeof replayEarlyInput;
};

/** For a script or a bundle that holds everything. The loader's build puts `all-on-demand.ts` in this file's place. */
export const parts: KitParts = { ...builtInParts, whenReadyFor: (_, define) => define() };
