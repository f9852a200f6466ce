// What the widgets that speak to a score server share.
export type { PrizeState } from '../../../logic/core/prizes.js';
export { Exchange } from './exchange.js';
export { KEPT_NAME, boardIn, changeBoard, keptShape, type Kept, type KeptScore } from './kept.js';
export type { Receipt } from './outbox.js';
export { addressOf, browserPlayer, randomId, whoIs, type Seat } from './players.js';
export { Refusal, request } from './request.js';
export type { Setup, Tickets } from './tickets.js';
