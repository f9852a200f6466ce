// What links, levels and dealers say to each other. It goes by way of their game, since each may come from a script of its own.
import { sameValue } from '../../logic/core/options.js';
import type { GameRecord } from '../../logic/core/record.js';
import type { Listen } from '../controllers/connection.js';

export interface LevelRequest {
  readonly record: GameRecord;
  /** The dealer would not deal that game, so it can only be played as practice. */
  readonly isPractice: boolean;
}

/** Has the game's levels, if it has any, go to the one that this record is a game of. Returns false if that is locked. */
export const requestLevel = (game: Element, detail: LevelRequest): boolean =>
  game.dispatchEvent(new CustomEvent('level-request', { detail, cancelable: true }));

export const answerLevelRequests = (
  game: Element,
  listen: Listen,
  answer: (request: LevelRequest) => 'locked' | undefined,
): void => listen(game, 'level-request', (event) => answer((event as CustomEvent).detail) && event.preventDefault());

/** The game is about to be given another level's options. */
export const announceLevelChange = (game: Element): unknown => game.dispatchEvent(new Event('level-leave'));

export const beforeLevelChange = (game: Element, listen: Listen, listener: () => void): void =>
  listen(game, 'level-leave', listener);

/**
 * A dealer waits for this before it spends a try. It rejects if a link has put another game on the board meanwhile,
 * which has also withdrawn the press that the dealer was answering.
 */
export async function giveWayToLinks(game: Element & { readonly record: GameRecord | null }): Promise<void> {
  const detail: Promise<unknown>[] = [];
  const { record } = game;
  game.dispatchEvent(new CustomEvent('deal-request', { detail }));
  await Promise.all(detail);
  if (!sameValue(game.record, record)) throw new Error('A link has brought another game');
}

export const beforeDeals = (game: Element, listen: Listen, work: () => Promise<unknown>): void =>
  listen(game, 'deal-request', (event) => (event as CustomEvent).detail.push(work()));
