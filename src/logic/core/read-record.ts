import { RecordError, quote } from './errors.js';
import { seedOption } from './option-types.js';
import { MAX_ACTIONS, MAX_TICKS, RECORD_FORMAT, isObject, type GameRecord } from './record.js';

const isBetween = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

function refuse(place: string, allowed: string, value: unknown): never {
  throw new RecordError(`record${place}`, `must be ${allowed}, not ${quote(value)}`);
}

/**
 * Checks a record's shape, against the latest revision of each game that the caller knows.
 * It may be `room` times as long as a record's limits allow.
 */
export function readRecord(
  record: unknown,
  games: readonly { name: string; revision: number }[],
  room = 1,
): GameRecord {
  const [maxActions, maxTicks] = [MAX_ACTIONS * room, MAX_TICKS * room];
  if (!isObject(record)) refuse('', 'an object', record);
  const { format, game, revision, seed, options, actions, ticks } = record;
  const rules = games.find(({ name }) => name === game);
  const newer = ' (a higher one needs a newer arcade-elements)';
  if (format !== RECORD_FORMAT) refuse('.format', RECORD_FORMAT + newer, format);
  if (!rules) refuse('.game', games.map(({ name }) => name).join(' or '), game);
  if (!isBetween(revision, 1, rules.revision)) refuse('.revision', `from 1 to ${rules.revision}${newer}`, revision);
  if (typeof seed !== 'string' || seedOption.parse(seed) === undefined) refuse('.seed', seedOption.allowed, seed);
  if (!isObject(options)) refuse('.options', 'an object', options);
  if (!isBetween(ticks, 0, maxTicks)) refuse('.ticks', `a whole number from 0 to ${maxTicks}`, ticks);
  if (!Array.isArray(actions)) refuse('.actions', 'an array', actions);
  if (actions.length > maxActions) refuse('.actions.length', `at most ${maxActions}`, actions.length);

  let previous = 0;
  for (let index = 0; index < actions.length; index++) {
    const entry: unknown = actions[index];
    if (!Array.isArray(entry) || entry.length !== 2 || typeof entry[1] !== 'string')
      refuse(`.actions[${index}]`, '[tick, text]', entry);
    if (!isBetween(entry[0], previous, ticks))
      refuse(`.actions[${index}]`, `at a tick from ${previous} to ${ticks}`, entry[0]);
    previous = entry[0];
  }
  return record as unknown as GameRecord;
}
