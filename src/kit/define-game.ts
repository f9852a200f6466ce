import { camelCase, kebabCase, type Inputs, type Schema } from '../logic/core/options.js';
import type { GameTypes, OptionsOf } from '../logic/core/rules.js';
import type { commonSettings } from '../session/common-settings.js';
import { optionNames } from '../session/options.js';
import { define } from './define.js';
import type { GameDefinition } from './definition.js';
import { ArcadeElement } from './element.js';
import { parts } from './parts/all-built-in.js';
import { calloutStyles } from './templates/callout.js';
import { frameStyles } from './templates/frame-styles.js';
import { screenStyles } from './templates/screen-styles.js';
import { themeStyles } from './templates/theme-styles.js';

/** A game's element, with a property for each attribute. Each takes a typed value or the attribute's text. */
export type GameElement<
  G extends GameTypes = GameTypes,
  Settings extends Schema = Record<never, never>,
  Text extends string = string,
> = ArcadeElement<G, Text> &
  Inputs<G['schema']> &
  Inputs<Settings> &
  Inputs<Omit<typeof commonSettings, keyof Settings>>;

/** The class of such an element. Its rule options read as their values, also where the element has a member of that name. */
export interface GameClass<G extends GameTypes, Settings extends Schema, Text extends string> {
  new (): (keyof G['schema'] & keyof ArcadeElement extends never
    ? ArcadeElement<G, Text>
    : Omit<ArcadeElement<G, Text>, keyof G['schema']> & HTMLElement) & {
    -readonly [Name in keyof G['schema']]: OptionsOf<G>[Name];
  } & Inputs<Settings> &
    Inputs<Omit<typeof commonSettings, keyof Settings>>;
}

/** Defines the element of a game under the name of its rules, and returns its class. */
export function defineGame<
  G extends GameTypes,
  Color extends string = never,
  Settings extends Schema = Record<never, never>,
  Text extends string = string,
>(definition: GameDefinition<G, Color, Settings, Text>): GameClass<G, Settings, Text>;
export function defineGame(definition: GameDefinition): unknown {
  const { name } = definition.rules;
  const names = optionNames(definition);
  class Game extends ArcadeElement {
    static override styles = [themeStyles, frameStyles, screenStyles, calloutStyles];

    static override get observedAttributes() {
      return [...super.observedAttributes, ...names.map(kebabCase)];
    }

    constructor() {
      super(definition, parts);
    }
  }
  Game.declareOptions(names);
  Object.defineProperty(Game, 'name', { value: camelCase(`-${name}`) });
  parts.whenReadyFor(definition, () => define(name, Game));
  return Game;
}
