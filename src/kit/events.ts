import type { GameTypes } from '../logic/core/rules.js';
import type { CommonDetails, Status } from '../session/events.js';
import type { Kind } from '../session/kinds.js';

type OwnDetails<G extends GameTypes> = {
  [Event in G['event'] as Event['type']]: Omit<Event, 'type'> & { game: G['name'] };
};
export type EventsOf<Details> = { [Type in keyof Details]: CustomEvent<Details[Type]> };

/** Every event of one game's element, by type. */
export type GameEventMap<G extends GameTypes> = EventsOf<CommonDetails<G>> & EventsOf<OwnDetails<G>>;

declare global {
  /** Each element that is imported adds its tag and its game's types, and so types its events on any element and on `document`. */
  interface ArcadeGames {}
  interface GlobalEventHandlersEventMap extends GameEventMap<ArcadeGames[keyof ArcadeGames]> {
    /** For widgets: the element shows another game, status or dealer. It does not bubble. */
    'game-change': CustomEvent<{ kind: Kind; status: Status }>;
  }
}
