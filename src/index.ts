export * from './tags.js';

export type { Deal, DealPreview, Dealer, Dealt } from './session/dealer.js';
export type { FinishedGame } from './session/finished-games.js';
export type { ActionSource, ErrorCode, PauseReason, Status } from './session/events.js';
export type { GameRecord } from './logic/core/record.js';
export type { Measure, Outcome, Result } from './logic/core/rules.js';
