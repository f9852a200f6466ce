import { Config } from '../session/config.js';
import { featuresFor } from '../session/features.js';
import type { GameSpec } from '../session/spec.js';
import type { Definition } from './definition.js';
import { defineElement } from './element-class.js';
import { partsOnDemand } from './parts/all-on-demand.js';
import { featuresInMarkup } from './parts/in-markup.js';
import { arrivalOf, type Part } from './parts/part.js';
import type { ElementTypes } from './stage.js';
import { endSlice } from './time-slice.js';

/** The features that a script has called for, by setting properties on a tag that is not yet defined. */
function featuresInProperties(spec: GameSpec, element: Element) {
  const config = new Config(spec);
  for (const [name, value] of Object.entries(element)) config.set(name, value);
  return featuresFor(config.asked);
}

/** Defines a game's element for the loader. A script that waits for the tag finds every feature at work that it has asked for. */
export async function defineOnDemand<T extends ElementTypes>(definition: Definition<T>): Promise<void> {
  const tags = [...document.getElementsByTagName(definition.rules.name)];
  const names = [
    ...featuresInMarkup(),
    ...tags.flatMap((tag) => featuresInProperties(definition as unknown as GameSpec, tag)),
  ];
  await Promise.all(names.map((name) => arrivalOf(partsOnDemand[name] as Part<unknown>)));
  defineElement(definition, partsOnDemand);
  // Widgets hear of the tag only now, and must lay their options over it before it first renders.
  endSlice();
}
