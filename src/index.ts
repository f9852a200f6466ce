export * from './tags.js';

export type { Deal, DealPreview, Dealer, Dealt } from './session/dealer.js';
export type { Kind } from './session/kinds.js';
export type { FinishedGame } from './session/last-game.js';
export type { LayerName, OptionsPreview } from './session/layers.js';
export type { ActionSource, ErrorCode, PauseReason, Status } from './session/events.js';
export type { GameRecord } from './logic/core/record.js';
export type { Measure, Outcome, Result } from './logic/core/rules.js';
