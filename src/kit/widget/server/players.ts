import { fromBase64Url, type Store } from '../index.js';
import type { Kept } from './kept.js';

export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** Names the player behind a `player` attribute, whichever of their tokens it holds. Empty where there is none. */
export function whoIs(player: string): string {
  if (!player) return '';
  try {
    const text = new TextDecoder().decode(fromBase64Url(player.split('.')[1]));
    return `account ${JSON.parse(text).sub}`;
  } catch {
    return `id ${player.toLowerCase()}`;
  }
}

/** A `src` as a whole address with no slash at its end. Empty where there is none. */
export function addressOf(widget: Element, src: string | null | undefined): string {
  const href = src?.trim().replace(/\/+$/, '');
  return href ? Object.assign(widget.ownerDocument.createElement('a'), { href }).href : '';
}

/** One player at one board of a score server. */
export interface Seat {
  readonly url: string;
  /** As `whoIs` gives it. */
  readonly who: string;
  readonly store: Store<Kept>;
  /** What the server knows the player by. */
  credential(): string;
}

/** The id that this browser goes by. It is made when it is first needed. */
export function browserPlayer(store: Store<Kept>): string {
  const id = randomId();
  if (!store.latest.player) store.change((kept) => (kept.player ||= id));
  return store.latest.player;
}
