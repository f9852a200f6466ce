import {
  memberOf,
  KINDS,
  giveWayToLinks,
  hasWidget,
  hear,
  hearEndings,
  kindOf,
  listenUntil,
  windowOf,
  type Dealer,
  type LinkedGame,
  type Store,
  type TextValues,
} from '../../kit/widget/index.js';
import { browserPlayer, whoIs, type Kept, type Refusal } from '../../kit/widget/server/index.js';
import { DeviceBoard } from './device-board.js';
import type { Details } from './events.js';
import type { Text } from './messages.js';
import { ServerBoard } from './server-board.js';

/** One `<arcade-scores>`, as its game's boards see it. */
export interface Member {
  readonly element: Element;
  readonly store: Store<Kept>;
  /** The board's whole address; empty for this device's scores. */
  address(): string;
  /** The `player` attribute; empty where there is none. */
  player(): string;
  text(key: Text, values?: TextValues): string;
  onChange(): void;
  onStored(stored: Details['score-stored']): void;
  onMistake(message: string): void;
}

interface Place {
  readonly key: string;
  readonly board: DeviceBoard | ServerBoard;
  /** Only a server's board has one. It makes a new function each time. */
  readonly dealer?: () => Dealer;
}

const inPageOrder = (first: Member, second: Member) =>
  first.element.compareDocumentPosition(second.element) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;

/** All the score widgets of one game. Those that show one board share it, and the first with a server deals. */
class GameBoards {
  /** The widget that deals, and speaks on the game's own screens. */
  dealingMember?: Member;
  readonly #game: LinkedGame;
  readonly #places = new Map<Member, Place>();
  #dealing?: Place;
  #stopListening?: () => void;

  constructor(game: LinkedGame) {
    this.#game = game;
  }

  /** Returns the member's board. Call it again when its address or player has changed. */
  join(member: Member): DeviceBoard | ServerBoard {
    const [url, who] = [member.address(), whoIs(member.player())];
    const key = url && JSON.stringify([url, who]);
    const place = this.#open.find((each) => each.key === key) ?? { key, ...this.#makeBoard(member, url, who) };
    this.#stopListening ??= this.#listen();
    this.#move(member, place);
    return place.board;
  }

  leave(member: Member): void {
    this.#move(member, undefined);
    if (this.#places.size > 0) return;
    this.#stopListening?.();
    this.#stopListening = undefined;
  }

  get #open(): Place[] {
    return [...new Set(this.#places.values())];
  }

  get #servers(): ServerBoard[] {
    return this.#open.flatMap(({ board }) => (board instanceof ServerBoard ? board : []));
  }

  #move(member: Member, place: Place | undefined): void {
    const [serversBefore, before] = [this.#servers, this.#dealing];
    if (place) this.#places.set(member, place);
    else this.#places.delete(member);
    for (const server of serversBefore) if (!this.#servers.includes(server)) server.close();
    for (const server of this.#servers) if (!serversBefore.includes(server)) void server.exchange.sync();

    const members = this.#isInCampaign() ? [] : [...this.#places.keys()];
    this.dealingMember = members.sort(inPageOrder).find((each) => this.#places.get(each)?.dealer);
    this.#dealing = this.dealingMember && this.#places.get(this.dealingMember);
    if (this.#dealing !== before) this.#setDealer();
    this.#showChange();
  }

  /** A game that is given a new dealer looks at its day again, and forgets the last one's refusal. */
  #setDealer(): void {
    memberOf(this.#game, 'setLayer')('server', { dealer: this.#dealing?.dealer?.() });
  }

  /** A campaign deals its game itself, and posts the scores. */
  readonly #isInCampaign = (): boolean => hasWidget(this.#game, 'arcade-campaign');

  readonly #showChange = (): void => {
    for (const member of this.#places.keys()) member.onChange();
  };

  #makeBoard(maker: Member, url: string, who: string): Omit<Place, 'key'> {
    const game = this.#game;
    const { store } = maker;
    if (!url) return { board: new DeviceBoard(game, store, this.#showChange) };
    // Its maker may leave before the others, or get a fresh token.
    const speaker = () => [...this.#places].find(([, place]) => place.board === board)?.[0];
    let token = maker.player();
    const credential = () => (token = speaker()?.player() ?? token) || browserPlayer(store);
    const board: ServerBoard = new ServerBoard({ url, who, store, credential }, game, {
      isInCampaign: this.#isInCampaign,
      onChange: this.#showChange,
      onNewDay: () => board === this.#dealing?.board && this.#setDealer(),
      onStored: ({ id, rank, result }) => {
        speaker()?.onStored({ game: game.localName, id, rank, result });
        for (const other of this.#servers) if (other !== board) void other.exchange.sync();
      },
      onMistake: (message) => speaker()?.onMistake(message),
    });
    const deal = async () => {
      await giveWayToLinks(game);
      return board.deal().catch((refusal: Refusal) => {
        const { code, message, isMistake } = refusal;
        const key = code === 'no-tries' ? code : isMistake || code === 'not-open' ? 'refused' : 'no-game';
        throw new Error((speaker() ?? maker).text(key, { reason: message }), { cause: refusal });
      });
    };
    const members = {
      player: who,
      source: url,
      preview: (seed: string | null) => board.preview(seed),
      triesLeft: () => board.triesLeft,
      clock: board.exchange.tickets.clock,
    };
    return { board, dealer: () => Object.assign(() => deal(), members) };
  }

  #listen(): () => void {
    const game = this.#game;
    const listening = new AbortController();
    const listen = listenUntil(listening);
    const isDealer = (board: unknown) => board === this.#dealing?.board;
    hearEndings(game, listen, (ending) => {
      for (const { board, dealer } of this.#open) if (!dealer || isDealer(board)) void board.add(ending);
    });
    hear(
      game,
      listen,
      ['game-start'],
      () => KINDS[kindOf(game)].isPosted && this.#servers.find(isDealer)?.exchange.tickets.notePlayed(),
    );
    const sync = () => this.#servers.forEach((server) => server.exchange.sync());
    listen(windowOf(game), 'online', sync);
    // Meanwhile another tab may have used a try, or the day may have ended while the device slept.
    listen(game.ownerDocument, 'visibilitychange', () => game.ownerDocument.hidden || sync());
    const catchUp = () => this.#servers.forEach((server) => server.catchUp());
    listen(windowOf(game), 'storage', catchUp);
    listen(windowOf(game), 'score-stored', () => this.#isInCampaign() && catchUp());
    const followGame = () => {
      for (const server of this.#servers) server.followGame(isDealer(server));
      this.#showChange();
    };
    hear(game, listen, ['game-change'], followGame);
    void game.updateComplete.then(followGame);
    return () => listening.abort();
  }
}

const byGame = new WeakMap<LinkedGame, GameBoards>();

export function boardsOf(game: LinkedGame): GameBoards {
  const boards = byGame.get(game) ?? new GameBoards(game);
  byGame.set(game, boards);
  return boards;
}
