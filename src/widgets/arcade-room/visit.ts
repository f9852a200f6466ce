import { listenUntil, windowOf, type LinkedGame } from '../../kit/widget/index.js';
import { LiveGame, featuresOf, revisionIn } from '../../kit/widget/live/index.js';
import type { Command, News, Refused, Scene, Showing } from '../../kit/widget/live/index.js';
import { Refusal, randomId } from '../../kit/widget/server/index.js';
import { Connection } from './connection.js';
import type { Memory } from './memory.js';
import type { RoomStatus } from './players.js';
import { RoomState } from './state.js';

/** Keeps a timed game going and its moves sent, also where the page gets no frames. */
const PULSE_MS = 50;

interface Needs {
  player(): string;
  readonly memory: Memory;
  onChange(): void;
  /** The visitor is about to play. Returns whether they were given the keys. */
  onPlay(isTimed: boolean): boolean;
  onFailure(refusal: Refusal): void;
}

/** One page's stay in one room: its connection, what it has heard, and the game that it keeps on the board. */
export class Visit {
  /** Undefined until the server has first answered. */
  state?: RoomState;
  /** The entrant whose game is on the board. */
  shown = 0;
  /** The seconds left of the countdown. */
  countdown = 0;
  /** Something that the visitor asked for, or had, and cannot have. It stands until they ask for something else, or a name until they give another. */
  setback?: 'bad-name' | 'draw-declined' | 'freed';
  /** The server has not answered at the first try. */
  hasDropped = false;
  readonly game: LinkedGame;
  readonly #room: string;
  readonly #needs: Needs;
  readonly #connection: Connection;
  readonly #listening = new AbortController();
  readonly #pulse = setInterval(() => this.#show(), PULSE_MS);
  readonly #tab = randomId().slice(0, 12);
  /** What was asked for while there was no connection. */
  readonly #unsent: Command[] = [];
  #live?: LiveGame;
  #showing?: Showing;
  /** The visitor has turned to this tab, so it should be the one that plays. */
  #isWanted = true;
  /** The stage of the round for which the visitor was last given the keys. */
  #focusedFor = '';

  constructor(game: LinkedGame, table: string, room: string, needs: Needs) {
    this.game = game;
    this.#room = room;
    this.#needs = needs;
    this.#connection = new Connection(table, room, {
      hello: () => ({
        type: 'hello',
        player: needs.player(),
        name: needs.memory.name,
        tab: this.#tab,
        isVisible: this.#isVisible,
      }),
      onNews: (news) => this.#hear(news),
      onRefusal: (refusal) => this.#onRefusal(refusal),
      onFailure: needs.onFailure,
      onDrop: () => {
        this.hasDropped = true;
        needs.onChange();
      },
    });
    const listen = listenUntil(this.#listening);
    listen(game.ownerDocument, 'visibilitychange', () => {
      this.#connection.send({ type: 'look', isVisible: this.#isVisible });
      if (this.#isVisible) this.playHere();
      else this.#keepUnconfirmed();
    });
    listen(windowOf(game), 'pagehide', () => {
      this.#keepUnconfirmed();
      this.#connection.sleep();
    });
    for (const type of ['online', 'pageshow', 'focus'])
      listen(windowOf(game), type, () => this.playHere(type === 'focus'));
  }

  get isConnected(): boolean {
    return this.#connection.isOpen;
  }

  /** By the server's clock. */
  get now(): number {
    return this.#connection.now();
  }

  /** When the server was last heard, by its clock. What has happened since is not known here. */
  get heardAt(): number {
    return this.#connection.heardAt;
  }

  get status(): RoomStatus | null {
    if (!this.state) return null;
    return this.state.round?.end ? 'over' : this.#showing ? 'playing' : 'waiting';
  }

  /** The visitor's timed game is being played in another of their tabs. */
  get isElsewhere(): boolean {
    const { setup, seat } = this.state as RoomState;
    return setup.isTimed && !!seat && seat.tab !== this.#tab;
  }

  ask(command: Command): void {
    if (this.setback !== 'bad-name' || command.type === 'name') this.setback = undefined;
    if (!this.#connection.send(command)) this.#unsent.push(command);
    this.#needs.onChange();
  }

  playHere(isWanted = true): void {
    this.#isWanted ||= isWanted;
    this.#connection.wake();
    this.#takeOverIfWanted();
  }

  close(): void {
    this.#keepUnconfirmed();
    clearInterval(this.#pulse);
    this.#listening.abort();
    this.#connection.close();
    this.state = undefined;
    this.#live?.close();
  }

  get #isVisible(): boolean {
    return !this.game.ownerDocument.hidden;
  }

  get #seat(): string {
    return `${this.#room} ${this.state?.you}`;
  }

  /** A phone may discard a page that is out of sight, and tell it nothing more. */
  #keepUnconfirmed(): void {
    const moves = this.state && this.#live?.unconfirmed;
    if (moves) this.#needs.memory.keepMoves(this.#seat, moves);
  }

  #takeOverIfWanted(): void {
    if (!this.#isWanted || !this.#isVisible || !this.state) return;
    this.#isWanted = this.isElsewhere ? !this.#connection.send({ type: 'take-over' }) : !this.isConnected;
  }

  #hear(news: News): void {
    const { setup } = news;
    const game = this.game;
    if (setup && (setup.game !== game.localName || setup.revision !== revisionIn(featuresOf(game))))
      return this.#needs.onFailure(
        new Refusal('wrong-game', `The table plays ${setup.game}, revision ${setup.revision}`),
      );

    const state = (this.state ??= new RoomState());
    const { you, round } = state;
    const hadOffered = round?.entrants[state.entrantOf(you)]?.offersDraw;
    state.take(news);
    const hasOffered = state.live?.entrants[state.entrantOf(you)]?.offersDraw;
    if (this.setback === 'draw-declined' && (news.runs.length || !state.live)) this.setback = undefined;
    if (hadOffered && hasOffered === false && !news.runs.length) this.setback = 'draw-declined';
    if (you && !state.you) this.setback = 'freed';
    if (state.round?.number !== round?.number) this.shown = 0;
    if (setup) {
      this.#live?.resend();
      // The page may have been put away since it said hello.
      for (const message of [{ type: 'look', isVisible: this.#isVisible } as const, ...this.#unsent.splice(0)])
        this.#connection.send(message);
    }
    this.#takeOverIfWanted();
    this.#show();
    this.#needs.onChange();
  }

  #onRefusal({ of, code }: Refused): void {
    if (of === 'play') this.#live?.takeBack();
    if (code === 'bad-name' || code === 'draw-declined') this.setback = code;
    this.#needs.onChange();
  }

  #show(): void {
    const { state } = this;
    if (!state) return;
    const { setup, live } = state;
    const before = [this.countdown, this.status, this.shown].join();
    // The estimate of the server's time may step back, but a game that has begun stays begun.
    const isCounting = setup.kind !== 'turns' && live && !live.isUnderWay && this.#showing?.round !== live.number;
    const countdown = isCounting ? Math.max(0, Math.ceil((live.startsAt - this.now) / 1000)) : 0;
    const scene: Scene = { setup, showing: (this.#showing = countdown ? undefined : this.#showingIn(state)) };
    const needs = {
      now: this.#connection.now,
      send: this.#connection.send,
      onStart: () => this.ask({ type: 'ready' }),
      takeUnconfirmed: () => this.#needs.memory.takeMoves(this.#seat),
    };
    if (this.#live) this.#live.show(scene);
    else this.#live = new LiveGame(featuresOf(this.game), scene, needs);
    // A listener of the game's may have left the room.
    if (!this.state) return;
    if (countdown !== this.countdown && live) this.#live.count(countdown);
    this.countdown = countdown;

    const isPlaying = live?.entrants[state.entrantOf(state.you)]?.isDone === false && !this.isElsewhere;
    const stage = isPlaying && this.#isVisible ? `${live?.number} ${!countdown}` : this.#focusedFor;
    if (stage !== this.#focusedFor && this.#needs.onPlay(setup.kind !== 'turns')) this.#live.engage();
    this.#focusedFor = stage;
    if (before !== [this.countdown, this.status, this.shown].join()) this.#needs.onChange();
  }

  /** A player has their own game. Anybody else follows one player until that game ends, and then another. */
  #showingIn(state: RoomState): Showing | undefined {
    const { setup, round, runs, you } = state;
    if (!round) return undefined;
    const { entrants } = round;
    const own = state.entrantOf(you);
    const hasGivenUp = setup.kind === 'race' && entrants[own]?.isDone && !entrants[own].result;
    const stillGoing = setup.kind === 'race' ? entrants.findIndex(({ isDone }) => !isDone) : -1;
    if (own >= 0 && !hasGivenUp) this.shown = own;
    else if (entrants[this.shown].isDone && stillGoing >= 0) this.shown = stillGoing;
    const { side, ruling, isDone } = entrants[this.shown];
    return {
      round: round.number,
      seed: round.seed,
      startsAt: round.startsAt,
      run: runs[setup.kind === 'turns' ? 0 : this.shown],
      rival: setup.kind === 'battle' ? runs[1 - this.shown] : undefined,
      isPlayer: own >= 0 && !hasGivenUp && !this.isElsewhere,
      side,
      ruling,
      isDone,
      isUndecided: setup.kind !== 'race' && !round.end,
    };
  }
}
