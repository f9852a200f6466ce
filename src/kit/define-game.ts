import type { Definition } from './definition.js';
import { defineElement, type GameClass } from './element-class.js';
import { builtInParts } from './parts/all-built-in.js';
import type { ElementTypes } from './stage.js';
import './text/zh.js';

/** Defines the element of a game under the name of its rules, with the whole kit, and returns its class. */
export const defineGame = <T extends ElementTypes>(definition: Definition<T>): GameClass<T> =>
  defineElement(definition, builtInParts);
