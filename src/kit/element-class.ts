import { camelCase, kebabCase } from '../logic/core/options.js';
import { optionNames } from '../session/options.js';
import { define } from './define.js';
import type { Definition } from './definition.js';
import { ArcadeElement, type OptionProperties } from './element.js';
import type { KitParts } from './parts/all-built-in.js';
import type { ElementTypes } from './stage.js';
import { frameStyles } from './templates/frame-styles.js';
import { screenStyles } from './templates/screen-styles.js';
import { themeStyles } from './templates/theme-styles.js';

export type GameClass<T extends ElementTypes> = new () => ArcadeElement<T> & OptionProperties<T>;

/** Makes and registers the class of a game's element. */
export function defineElement<T extends ElementTypes>(definition: Definition<T>, parts: KitParts): GameClass<T> {
  const { rules, styles = [] } = definition;
  const names = optionNames(definition);
  class GameElement extends ArcadeElement<T> {
    static override styles = [themeStyles, frameStyles, screenStyles, styles];

    static override get observedAttributes() {
      return [...super.observedAttributes, ...names.map(kebabCase)];
    }

    constructor() {
      super(definition, parts);
    }
  }
  GameElement.declareOptions(names);
  define(rules.name, Object.defineProperty(GameElement, 'name', { value: camelCase(`-${rules.name}`) }));
  return GameElement as unknown as GameClass<T>;
}
