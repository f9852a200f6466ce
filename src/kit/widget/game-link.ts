import type { Values } from '../../logic/core/options.js';
import type { commonSettings } from '../../session/common-settings.js';
import type { CommonDetails } from '../../session/events.js';
import { KINDS, type Kind } from '../../session/kinds.js';
import { listenUntil, whileConnected, type Host, type Listen } from '../controllers/connection.js';
import type { ArcadeElement } from '../element.js';
import { candidatesFor, isGame, isOrWillBeGame } from '../find-game.js';
import { pageLoading } from '../page-loading.js';

type Ending = CommonDetails['game-over'];

/** The members that the element took after 0.1.0. An author's game may have an option of such a name, which hides it. */
type LaterMember =
  | 'kind'
  | 'triesLeft'
  | 'storageKey'
  | 'displayName'
  | 'currentDeal'
  | 'lastGame'
  | 'bestGame'
  | 'setLayer'
  | 'previewLayer';

/** What a widget may rely on, whatever the game. */
export type LinkedGame = Omit<ArcadeElement, LaterMember> & HTMLElement & Values<typeof commonSettings>;

/** The element's own member, and never the game's option of that name. */
export function memberOf<Name extends LaterMember>(game: LinkedGame, name: Name): ArcadeElement[Name] {
  let base: object = game;
  while (name in Object.getPrototypeOf(base)) base = Object.getPrototypeOf(base);
  const member = Reflect.get(base, name, game) as ArcadeElement[Name];
  return typeof member === 'function' ? (member.bind(game) as typeof member) : member;
}

export const kindOf = (game: LinkedGame): Kind => memberOf(game, 'kind');

/** The visitor has begun the game on the board, and not finished it. */
export const isUnderWay = (game: LinkedGame): boolean =>
  ['playing', 'paused'].includes(game.status) && KINDS[kindOf(game)].isVisitors;

/** Calls `listener` with the detail of the game's own events of these types. */
export function hear<Detail>(
  game: LinkedGame,
  listen: Listen,
  types: string[],
  listener: (detail: Detail) => void,
): void {
  for (const type of types)
    listen(game, type, (event) => event.target === game && listener((event as CustomEvent).detail));
}

/** Calls `listener` as each game ends that counts. One in a room does not. */
export function hearEndings(game: LinkedGame, listen: Listen, listener: (ending: Ending) => void): void {
  hear<Ending>(game, listen, ['game-over'], (ending) => kindOf(game) === 'shared' || listener(ending));
}

export const isPractice = (game: LinkedGame): boolean => kindOf(game) === 'practice';

/** The game has ended, but the picture has yet to show that, and `game-over` to fire. */
export const isShowingEnd = (game: LinkedGame): boolean => game.status === 'over' && !game.matches(':state(over)');

/**
 * Finds a widget's game, whichever of them is defined or added first: by `for`, else inside the widget, else around it,
 * else the nearest before it.
 */
export class GameLink {
  game?: LinkedGame;
  readonly #host: Host;
  readonly #onGame: (game: LinkedGame, listen: Listen) => (() => void) | undefined;
  readonly #awaited = new Set<string>();
  #letGo?: () => void;

  /** What `onGame` listens to is dropped when the game is no longer the widget's, and then its result is called. */
  constructor(host: Host, onGame: (game: LinkedGame, listen: Listen) => (() => void) | undefined) {
    this.#host = host;
    this.#onGame = onGame;
    whileConnected(host, (_, { document, MutationObserver }) => {
      const observer = new MutationObserver(() => this.game?.isConnected || this.find());
      observer.observe(host.getRootNode(), { childList: true, subtree: true });
      void Promise.resolve(pageLoading(document)).then(this.find);
      return () => {
        observer.disconnect();
        // A widget that is only being moved is back in the document by then.
        queueMicrotask(this.find);
      };
    });
  }

  readonly find = (): void => {
    const host = this.#host;
    // While the page is being read, the game may be yet to come.
    const game = host.isConnected && !pageLoading(host.ownerDocument) ? this.#nearest() : undefined;
    if (game === this.game) return;
    this.#letGo?.();
    const link = new AbortController();
    this.game = game;
    const undo = game && this.#onGame(game, listenUntil(link));
    this.#letGo = () => {
      link.abort();
      undo?.();
    };
    host.requestUpdate();
  };

  #nearest(): LinkedGame | undefined {
    const host = this.#host;
    const inside = [...host.querySelectorAll('*')];
    for (const element of candidatesFor(host)) {
      if (isGame(element)) return element as LinkedGame;
      if (element.matches(':defined')) continue;
      this.#findOnceDefined(element.localName);
      if (isOrWillBeGame(element) || (inside.includes(element) && !inside.some(isGame))) return undefined;
    }
    return undefined;
  }

  #findOnceDefined(tag: string): void {
    if (this.#awaited.has(tag)) return;
    this.#awaited.add(tag);
    // The tag may never be defined, and its promise must not keep a removed widget alive.
    const link = new WeakRef(this);
    customElements.whenDefined(tag).then(findAgain(link), () => undefined);
  }
}

const findAgain = (link: WeakRef<GameLink>) => () => link.deref()?.find();
