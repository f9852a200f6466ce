// The kit's entry for rules. It has no DOM, so a server can import it.
export type { Spelled } from '../../logic/core/declared-actions.js';
export { defineRules } from '../../logic/core/define-rules.js';
export type { AnyHappening, HappeningsOf, PlayableRules, WorldOf } from '../../logic/core/define-rules.js';
export { ActionError, OptionError, RecordError } from '../../logic/core/errors.js';
export type { Game, GameOptions } from '../../logic/core/game.js';
export { choice, decimal, flag, image, integer, seconds, text } from '../../logic/core/option-types.js';
export type { Default, Inputs, Option, Schema, Values } from '../../logic/core/options.js';
export type { Random } from '../../logic/core/random.js';
export type { GameRecord } from '../../logic/core/record.js';
export type { Context, ContextOf, DetailOf, Ending, GameTypes, Happening, Measure } from '../../logic/core/rules.js';
export type { Declarations } from '../../logic/core/rules.js';
export type { OptionsOf, Outcome, Ranking, Result, Rules, RulesDefinition, World } from '../../logic/core/rules.js';
export type { Seat } from '../../logic/core/seats.js';
export { checkRules } from './check-rules.js';
