import { RecordError, quote } from './errors.js';
import { readGameOptions } from './game.js';
import { sameValue } from './options.js';
import { readRecord } from './read-record.js';
import { atPlace, recordedOptions, replay } from './replay.js';
import type { GameTypes, Result, Rules } from './rules.js';

function requireSame(place: string, found: unknown, wanted: unknown): void {
  if (!sameValue(found, wanted)) throw new RecordError(place, `is ${quote(found)}, but ${quote(wanted)} was expected`);
}

/** The result of a record of one of these games, or null if it is unfinished. Throws `RecordError`. */
export function verifyRecord(games: readonly Rules<GameTypes>[], record: unknown, expected?: unknown): Result | null {
  const checked = readRecord(record, games);
  const rules = games.find(({ name }) => name === checked.game) as Rules<GameTypes>;
  const options = recordedOptions(rules, checked);
  // The record chooses the game, so options that its game refuses are the record's fault.
  const wanted = atPlace(
    () => `record.game (${rules.name}) against the expected options`,
    () => readGameOptions(rules, expected ?? {}),
  );
  requireSame('record.seed', checked.seed, wanted.seed ?? checked.seed);
  for (const name in options) requireSame(`record.options.${name}`, options[name], wanted.options[name]);
  return replay(rules, checked, 0, options).result;
}
