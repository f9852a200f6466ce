import { OptionError, RecordError, isActionError } from './errors.js';
import type { GameRecord } from './record.js';
import type { GameTypes, OptionsOf, Rules } from './rules.js';
import { Runner, readRuleOptions } from './runner.js';

/** Runs `step`, and turns a refusal by the rules into a `RecordError` at `place`. */
export function atPlace<Value>(place: () => string, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    throw error instanceof OptionError || isActionError(error) ? new RecordError(place(), error.message) : error;
  }
}

export function recordedOptions<G extends GameTypes>(rules: Rules<G>, record: GameRecord): OptionsOf<G> {
  return atPlace(
    () => 'record.options',
    () => readRuleOptions(rules, record.options),
  );
}

/** Plays a record whose shape has been checked, and returns the game as the record leaves it. */
export function replay<G extends GameTypes>(
  rules: Rules<G>,
  record: GameRecord,
  room = 1,
  options = recordedOptions(rules, record),
): Runner<G> {
  if (rules.hasRecord?.(options) === false)
    throw new RecordError('record.options', 'games under these rules have no record');
  const runner = new Runner(rules, options, record.seed, { revision: record.revision, room });
  let index = 0;
  atPlace(
    () => `record.actions[${index}]`,
    () => {
      for (; index < record.actions.length; index++) {
        const [tick, action] = record.actions[index];
        runner.advance(tick - runner.ticks);
        runner.act(action);
      }
    },
  );
  runner.advance(record.ticks - runner.ticks);
  if (runner.ticks < record.ticks)
    throw new RecordError('record.ticks', `is ${record.ticks}, but the game ended at tick ${runner.ticks}`);
  return runner;
}
