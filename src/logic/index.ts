import { OptionError, RecordError, quote } from './core/errors.js';
import { readGameOptions, startGame, type Game, type GameOptions } from './core/game.js';
import { sameValue } from './core/options.js';
import { readRecord } from './core/record.js';
import { atPlace, recordedOptions, replay } from './core/replay.js';
import type { Result } from './core/rules.js';
import { games, type Games } from './games.js';

export { ActionError, OptionError, RecordError } from './core/errors.js';
export type { Game, GameOptions } from './core/game.js';
export type { GameRecord } from './core/record.js';
export type { Outcome, Result } from './core/rules.js';

export type GameName = keyof Games;

/** Any game's result; `game` tells which. */
export type AnyResult = { [Name in GameName]: Result<Games[Name]> }[GameName];

function rulesOf(name: unknown) {
  const rules = games.find((game) => game.name === name);
  if (!rules) throw new OptionError(`The game must be one of ${games.map((game) => game.name).join(', ')}, not ${quote(name)}`, []);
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
 * A rule option left out means its default; a seed left out means any.
 */
export function verify(record: unknown, expected?: GameOptions<Games[GameName]>): AnyResult | null {
  const checked = readRecord(record, games);
  const rules = rulesOf(checked.game);
  const options = recordedOptions(rules, checked);
  if (expected != null) {
    // The record chooses the game, so options that its game refuses are the record's fault.
    const wanted = atPlace(() => `record.game (${rules.name}) against the expected options`, () => readGameOptions(rules, expected));
    requireSame('record.seed', checked.seed, wanted.seed ?? checked.seed);
    for (const name in options) requireSame(`record.options.${name}`, options[name], wanted.options[name]);
  }
  return replay(rules, checked, options, false).result as AnyResult | null;
}

function requireSame(place: string, found: unknown, wanted: unknown): void {
  if (!sameValue(found, wanted)) throw new RecordError(place, `is ${quote(found)}, but ${quote(wanted)} was expected`);
}
