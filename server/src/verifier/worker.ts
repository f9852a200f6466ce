import type { Code } from '../errors.js';
import { checkPace, quote } from '../logic.js';
import type { Inspected, Inspection, Trial, Verdict } from './jobs.js';
import { isError, loadRules, type GameRules } from './rules.js';
import { timed, type Stopwatch } from './stopwatch.js';

function judge(rules: GameRules, { options, seed, record: text, age }: Trial): Verdict {
  const record = JSON.parse(text);
  if (record.game !== rules.name)
    return { code: 'bad-record', message: `record.game: must be ${rules.name}, not ${quote(record.game)}` };
  let code: Code = 'bad-record';
  try {
    const result = rules.verify(record, { ...options, seed });
    if (!result) return { code: 'not-ranked', message: 'The game is not finished' };
    const { measure } = result;
    if (!measure || !Number.isFinite(measure.value))
      return { code: 'not-ranked', message: 'The game has nothing to rank it by, as when a race is lost' };
    code = 'too-fast';
    checkPace(record, age);
    // To the check on pace, an unknown game with no ticks looks like one with no clock.
    if (measure.name === 'seconds' && measure.lowerIsBetter && record.ticks === 0)
      return { code, message: 'record.ticks: a race cannot be won in no time' };
    return { result: { ...result, measure } };
  } catch (error) {
    if (isError(error, 'RecordError')) return { code, message: error.message };
    throw error;
  }
}

export async function verify(trial: Trial & { watch: Stopwatch }): Promise<Verdict> {
  const rules = await loadRules(trial.source);
  return timed(trial.watch, () => judge(rules, trial));
}

export async function inspect({ source, options }: Inspection): Promise<Inspected> {
  const rules = await loadRules(source);
  let field: 'game' | 'options' = 'game';
  try {
    if (!source.startsWith('file:')) rules.createGame({});
    field = 'options';
    const { record } = rules.createGame(options);
    if (!record) return { field, problem: 'games under these rules have no record, so they cannot be verified' };
    return { game: rules.name, options: record.options, hasSides: Boolean(rules.sides) };
  } catch (error) {
    if (!isError(error, 'OptionError')) throw error;
    return { field, problem: error.message + (field === 'game' ? ", or a module's path that starts with ./" : '') };
  }
}
