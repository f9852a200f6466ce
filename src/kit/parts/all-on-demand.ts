import { Config } from '../../session/config.js';
import { featuresFor } from '../../session/features.js';
import type { GameSpec } from '../../session/spec.js';
import { replayEarlyCalls } from '../early-calls.js';
import { replayEarlyInput } from '../first-board/take-over.js';
import { endSlice } from '../time-slice.js';
import type { KitParts } from './all-built-in.js';
import { featuresInMarkup } from './in-markup.js';
import { LateFeatures } from './late-features.js';
import { arrivalOf, onDemand } from './part.js';

/** The features that a script has called for, by setting properties on a tag that is not yet defined. */
function featuresInProperties(spec: GameSpec, element: Element) {
  const config = new Config(spec);
  for (const [name, value] of Object.entries(element)) config.set(name, value);
  return featuresFor(config.asked);
}

/** A script that waits for the tag finds every feature at work that it has asked for. */
function whenReadyFor(spec: GameSpec, define: () => void): void {
  const tags = [...document.getElementsByTagName(spec.rules.name)];
  const names = [...featuresInMarkup(), ...tags.flatMap((tag) => featuresInProperties(spec, tag))];
  const defineNow = () => {
    define();
    // Widgets hear of the tag only now, and must lay their options over it before it first renders.
    endSlice();
  };
  if (names.every((name) => parts[name].get())) defineNow();
  else void Promise.all(names.map((name) => arrivalOf(parts[name]))).then(defineNow);
}

/** The kit's optional parts, for the loader. */
export const parts: KitParts = {
  saving: onDemand(() => import('./saving.js')),
  days: onDemand(() => import('./days.js')),
  dealing: onDemand(() => import('./dealing.js')),
  menu: onDemand(() => import('./menu.js')),
  ending: onDemand(() => import('./ending.js')),
  gamepad: onDemand(() => import('./gamepad.js')),
  synth: onDemand(() => import('../synth.js')),
  whenReadyFor,
  LateFeatures,
  replayEarlyCalls,
  replayEarlyInput,
};
