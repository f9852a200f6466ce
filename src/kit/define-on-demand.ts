import type { Definition } from './definition.js';
import { defineElement } from './element-class.js';
import { partsOnDemand } from './parts/all-on-demand.js';
import { featuresInMarkup } from './parts/in-markup.js';
import type { ElementTypes } from './stage.js';

/** Defines a game's element for the loader. A script that waits for the tag finds every feature of its markup at work. */
export async function defineOnDemand<T extends ElementTypes>(definition: Definition<T>): Promise<void> {
  await Promise.allSettled(featuresInMarkup().map((name) => partsOnDemand[name].load()));
  defineElement(definition, partsOnDemand);
}
