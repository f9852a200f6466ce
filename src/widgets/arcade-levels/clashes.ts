import { OPTION_ACCESS } from '../../kit/option-access.js';
import type { LinkedGame } from '../../kit/widget/game-link.js';
import { quote } from '../../logic/core/errors.js';
import { camelCase, kebabCase, sameValue } from '../../logic/core/options.js';
import type { Loose } from '../../session/options.js';
import type { Level } from './level.js';

/** How a game differs from a level, as attributes are written. */
export interface Clash {
  readonly own: string;
  readonly other: string;
}

/** Compares rule options with those that the game has after a level's `changes`. What the visitor may pick is free. */
export function clashOf(game: LinkedGame, changes: Map<string, string | null>, options: Loose): Clash | undefined {
  const { rulesWith, canPick } = game[OPTION_ACCESS];
  const inputs = Object.fromEntries([...changes].map(([name, text]) => [camelCase(name), text]));
  const own = rulesWith(inputs);
  const isFree = (name: string) => canPick(name, inputs);
  // A record leaves out some options that are not in use.
  const differs = (name: string) => (name in options ? !sameValue(own[name], options[name]) : !!own[name]);
  const names = Object.keys(own).filter((name) => differs(name) && !isFree(name));
  const written = (values: Loose) => names.map((name) => `${kebabCase(name)}=${quote(values[name] ?? null)}`).join(' ');
  return names.length ? { own: written(own), other: written(options) } : undefined;
}

export function seedClashOf({ attributes }: Level, hasOwnSeed: boolean): Clash | undefined {
  const seed = attributes.get('seed');
  return seed === undefined || hasOwnSeed ? undefined : { own: `seed=${quote(seed)}`, other: 'another seed' };
}
