import { OptionError, quote } from './core/errors.js';
import { startGame, type Game, type GameOptions } from './core/game.js';
import type { Result } from './core/rules.js';
import { verifyRecord } from './core/verify.js';
import { games, type Games } from './games.js';

export { ActionError, OptionError, RecordError } from './core/errors.js';
export { packRecord, unpackRecord } from './core/packing.js';
export type { Game, GameOptions } from './core/game.js';
export type { GameRecord } from './core/record.js';
export type { Measure, Outcome, Result } from './core/rules.js';
export { checkPace } from './pace.js';

export type GameName = keyof Games;

/** Any game's result; `game` tells which. */
export type AnyResult = { [Name in GameName]: Result<Games[Name]> }[GameName];

function rulesOf(name: unknown) {
  const rules = games.find((game) => game.name === name);
  if (!rules)
    throw new OptionError(
      `The game must be one of ${games.map((game) => game.name).join(', ')}, not ${quote(name)}`,
      [],
    );
  return rules;
}

/** Starts a game. The options are the element's attributes in camelCase. Throws `OptionError`. */
export function createGame<Name extends GameName>(name: Name, options?: GameOptions<Games[Name]>): Game<Games[Name]> {
  return startGame(rulesOf(name), options ?? {}) as Game<Games[Name]>;
}

/**
 * Replays a record and returns its result, or null if the game is unfinished. Throws `RecordError`.
 *
 * `expected` is what `createGame` takes, and a record that was played under anything else is refused.
 * A rule option left out means its default, also with no `expected` at all; a seed left out means any.
 */
export function verify(record: unknown, expected?: GameOptions<Games[GameName]>): AnyResult | null {
  return verifyRecord(games, record, expected) as AnyResult | null;
}
