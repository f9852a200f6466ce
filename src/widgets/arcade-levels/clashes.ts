import { memberOf, kebabCase, quote, sameValue, type LinkedGame, type Loose } from '../../kit/widget/index.js';
import { layerOf, type Level } from './level.js';

/** How a game differs from a level, as attributes are written. */
export interface Clash {
  readonly own: string;
  readonly other: string;
}

/** Compares rule options with those that the game has on a level. What the visitor may pick is free. */
export function clashOf(game: LinkedGame, level: Level, options: Loose): Clash | undefined {
  const { rules: own, pickable } = memberOf(game, 'previewLayer')('level', layerOf(level));
  // A record leaves out some options that are not in use.
  const differs = (name: string) => (name in options ? !sameValue(own[name], options[name]) : !!own[name]);
  const names = Object.keys(own).filter((name) => differs(name) && !pickable.includes(name));
  const written = (values: Loose) => names.map((name) => `${kebabCase(name)}=${quote(values[name] ?? null)}`).join(' ');
  return names.length ? { own: written(own), other: written(options) } : undefined;
}

export function seedClashOf({ attributes }: Level, hasOwnSeed: boolean): Clash | undefined {
  const seed = attributes.get('seed');
  return seed === undefined || hasOwnSeed ? undefined : { own: `seed=${quote(seed)}`, other: 'another seed' };
}
