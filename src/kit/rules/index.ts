import * as types from '../../logic/core/option-types.js';
import type { Option } from './types.js';

export { ActionError, OptionError, RecordError } from '../../logic/core/errors.js';
export { checkRules } from './check-rules.js';
export { defineRules } from './define-rules.js';
export type { Context, Game, GameRecord, Option, Outcome, Random, Result, Rules, RulesDefinition } from './types.js';

/** A whole number from `min` to `max`. */
export const integer: (min: number, max: number, fallback: number) => Option<number> = types.integer;

/** One of some words in lower case. The first is the default. */
export const choice: <const Word extends string>(words: readonly Word[]) => Option<Word> = types.choice;

/** On or off. It is off by default. */
export const flag: (fallback?: boolean) => Option<boolean> = types.flag;
