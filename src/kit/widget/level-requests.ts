// What levels and links say to each other. It goes by way of their game, since each may come from a script of its own.
import type { GameRecord } from '../../logic/core/record.js';
import type { Listen } from '../controllers/connection.js';

/** Has the game's levels, if it has any, go to the one that this record is a game of. */
export const requestLevel = (game: Element, record: GameRecord): unknown =>
  game.dispatchEvent(new CustomEvent('level-request', { detail: { record } }));

export const answerLevelRequests = (game: Element, listen: Listen, answer: (record: GameRecord) => void): void =>
  listen(game, 'level-request', (event) => answer((event as CustomEvent).detail.record));

/** The game is about to be given another level's options. */
export const announceLevelChange = (game: Element): unknown => game.dispatchEvent(new Event('level-leave'));

export const beforeLevelChange = (game: Element, listen: Listen, listener: () => void): void =>
  listen(game, 'level-leave', listener);
