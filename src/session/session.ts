import { TICKS_PER_SECOND, type GameTypes, type Happening, type Result } from '../logic/core/rules.js';
import { Runner } from '../logic/core/runner.js';
import { Channel } from './channel.js';
import type { ActionSource, ErrorCode, PauseReason, Status } from './events.js';
import type { Attempt, Change, Feature, Request } from './feature.js';
import { Game, runnerSetupFor, type Plan } from './game.js';
import type { Loose, Resolved } from './options.js';
import { Queue } from './queue.js';
import type { Environment, GameSpec } from './spec.js';
import { runTicks } from './ticks.js';

/** What the core is plugged into. */
export interface Sockets {
  features(): readonly Feature[];
  /** The options in force. */
  options(): Resolved;
  /** Must put a game on the board. It is called when one is first needed. */
  putFirstGame(): void;
}

/** The core: one game on the board, its status, who moves in it, and its events in order. It knows no DOM and no clock. */
export class Session {
  /** Another game is on the board. */
  readonly onGame = new Channel();
  /** The status changed, or the picture caught up with something. */
  readonly onChange = new Channel();
  /** The visitor has begun a game, gone back to one or taken one over, and is about to play. */
  readonly onEngage = new Channel();
  /** The countdown has reached another second. */
  readonly onCount = new Channel<[seconds: number]>();
  /** Whatever was being shown is to be finished at once. */
  readonly onSkip = new Channel();
  /** The picture has shown the end of a visitor's game. */
  readonly onEnd = new Channel<[Result]>();
  /** The page's events, in order, each once the picture has shown it. */
  readonly onEvent = new Channel<[type: string, detail: Loose]>();

  readonly #spec: GameSpec;
  readonly #environment: Environment;
  readonly #sockets: Sockets;
  readonly #queue: Queue;
  #game?: Game;

  constructor(spec: GameSpec, environment: Environment, sockets: Sockets) {
    this.#spec = spec;
    this.#environment = environment;
    this.#sockets = sockets;
    this.#queue = new Queue(() => !environment.prefersReducedMotion() && environment.isVisible(), this.changed);
  }

  get game(): Game {
    if (!this.#game) this.#sockets.putFirstGame();
    return this.#game as Game;
  }

  /** False until something first asks for the game. */
  get hasGame(): boolean {
    return !!this.#game;
  }

  /** Events are still being shown. */
  get busy(): boolean {
    return this.#queue.busy;
  }

  /** Whether an animation that began now would be seen. */
  get isAnimated(): boolean {
    return this.#queue.waits;
  }

  /** Whether time passing would change the game. */
  get isTicking(): boolean {
    const { status, isVisitors, runner } = this.game;
    return status === 'playing' && (!isVisitors || (runner.hasClock && !this.#spec.isResting?.(runner.world)));
  }

  /** Makes a game from a plan, as the features amend it. The board stays as it is. */
  make(first: Plan, request: Request = {}): Game {
    const plan = this.#sockets.features().reduce((plan, feature) => feature.supply?.(plan, request) ?? plan, first);
    const { rules, settings } = this.#sockets.options();
    const seed = () => plan.seed ?? settings.seed ?? this.#environment.newSeed();
    const runner = plan.runner ?? new Runner(this.#spec.rules, plan.options ?? rules, seed(), runnerSetupFor(plan));
    return new Game(this.#spec, runner, plan);
  }

  /** Puts the game on the board that the options and the features call for. */
  next(request?: Request): void {
    this.put(() => this.make({ kind: 'own' }, request));
  }

  /** Changes games. The page first hears all that happened in the old one, and only then is the new one asked for. */
  put(getGame: () => Game): void {
    this.batch(() => {
      if (this.#game) {
        this.skip();
        this.commit('leave');
      }
      const game = getGame();
      this.#game?.driver?.stop?.();
      this.#game = game;
      this.commit('put');
      this.onGame.publish();
      for (const feature of this.#sockets.features()) game.driver = feature.drive?.(game) ?? game.driver;
      this.changed();
    });
  }

  /** Gives up the visitor's game for good. Another must follow. */
  drop(change: 'drop' | 'withdraw' = 'drop'): void {
    this.skip();
    this.commit(change, this.game.undermost);
  }

  /** Whether every feature lets this be done, to the game on the board unless another is given. */
  admits(attempt: Attempt, game?: Game): boolean {
    return this.#sockets.features().every((feature) => feature.admit?.(attempt, game ?? this.game) !== false);
  }

  commit(change: Change, game = this.game): void {
    for (const feature of this.#sockets.features()) feature.committed?.(change, game);
  }

  /** `isPressed` says that a press of the visitor's led to this, on the built-in button or on one of the host's. */
  start(reason: PauseReason, isPressed = reason === 'player'): void {
    if (this.game.status === 'over' && this.game.isVisitors) this.next({ prefersUnfinished: true });
    this.batch(() => {
      if (!this.admits({ type: 'start', retry: () => this.start(reason, isPressed) })) return this.changed();
      const { isTimed, status } = this.game;
      if (isPressed && isTimed && status === 'ready')
        this.#countFrom(this.#sockets.options().settings.countdown * TICKS_PER_SECOND);
      this.#getUnderWay(reason, isPressed);
    });
  }

  pause(reason: PauseReason, resumesItself = false): void {
    if (this.game.status === 'playing') this.skip();
    // A listener that the skip called may have changed the game.
    const { game } = this;
    if (game.status !== 'playing' || game.isLive) return;
    this.batch(() => {
      Object.assign(game, { pauseReason: reason, resumesItself });
      this.#announce(game, 'game-pause', { reason });
      this.#setStatus('paused', 'pause');
    });
  }

  resume(reason: PauseReason, isPressed = reason === 'player'): void {
    if (this.game.status === 'paused')
      this.batch(() => this.admits({ type: 'resume' }) && this.#getUnderWay(reason, isPressed));
  }

  /** Pauses what would go on unseen. A visitor's clock then waits for the visitor, unless it never ran. */
  hide(reason: PauseReason): void {
    this.skip();
    const { canPause, isTimed, runner } = this.game;
    if (canPause) this.pause(reason, !isTimed || runner.ticks === 0);
    this.changed();
  }

  /** The game is in sight again. */
  reveal(): void {
    this.admits({ type: 'look' });
    this.commit('reveal');
    if (this.game.resumesItself && !this.#sockets.options().settings.disabled) this.resume('visible');
    this.changed();
  }

  /** Throws `ActionError`, and then the action has changed nothing. */
  act(action: string, source: ActionSource): void {
    this.batch(() => {
      this.admits({ type: 'act', action, source });
      const { game } = this;
      const happenings: Happening<GameTypes>[] = [];
      const played = game.runner.act(action, (happening) => happenings.push(happening));
      this.#countFrom(0);
      this.#getUnderWay(source === 'host' ? 'host' : 'player', source === 'player');
      this.#announce(game, 'game-action', { action: played, source });
      this.follow(game, happenings);
      this.commit('action', game);
    });
  }

  /** A driver has no more moves to make. */
  stop(): void {
    this.game.isEndShown = true;
    this.#setStatus('over');
  }

  /** Lets time pass, for the picture and for the game. */
  advance(milliseconds: number): void {
    this.#queue.batch(() => {
      if (!this.isTicking) return;
      const { game } = this;
      const due = game.partTick + (milliseconds * TICKS_PER_SECOND) / 1000;
      game.partTick = due % 1;
      if (game.countdown) this.#countFrom(game.countdown - Math.floor(due));
      else this.#tick(game, Math.floor(due));
    }, milliseconds);
  }

  /** Finishes what is being shown, and publishes every pending event now. */
  skip(): void {
    this.#queue.skip();
    this.onSkip.publish();
  }

  /** Holds events back while `work` runs, so that no listener sees the game half way through a change. */
  batch(work: () => unknown): void {
    this.#queue.batch(work);
  }

  /** Publishes an event after those that are still being shown. */
  emit(type: string, detail: Loose): void {
    this.batch(() => this.#queue.push(() => this.onEvent.publish(type, detail)));
  }

  readonly report = (code: ErrorCode, message: string): void => this.emit('game-error', { code, message });

  /** Something that is shown has changed. */
  readonly changed = (): void => {
    if (!this.#game) return;
    this.#game.driver?.update?.();
    this.onChange.publish();
  };

  #setStatus(status: Status, change?: Change): void {
    this.game.status = status;
    if (change) this.commit(change);
    this.changed();
  }

  #getUnderWay(reason: PauseReason, isPressed: boolean): void {
    const { game } = this;
    const isNew = game.status === 'ready';
    if (isNew) this.#announce(game, 'game-start', { seed: game.runner.seed });
    else if (game.status === 'paused') this.#announce(game, 'game-resume', { reason });
    else return;
    Object.assign(game, { pauseReason: undefined, resumesItself: false });
    this.#setStatus('playing', isNew ? 'start' : undefined);
    if (isPressed && game.isVisitors) this.onEngage.publish();
  }

  #countFrom(ticks: number): void {
    const { game } = this;
    const before = game.secondsToGo;
    game.countdown = Math.max(0, Math.round(ticks));
    if (game.secondsToGo === before) return;
    this.onCount.publish(game.secondsToGo);
    this.changed();
  }

  #announce({ firesEvents }: Game, type: string, detail: Loose): void {
    // Also with nothing to publish it takes a place in the queue, so that the change is seen.
    this.batch(() => this.#queue.push(() => firesEvents && this.onEvent.publish(type, detail)));
  }

  /** Queues a run of happenings, then the score and the ending that they led to. */
  follow(game: Game, happenings: Happening<GameTypes>[]): void {
    const queue = this.#queue;
    const { runner, firesEvents } = game;
    const { score, ending } = runner.world;
    for (const happening of happenings) {
      const { type, ...detail } = happening;
      queue.push(
        () => firesEvents && runner.rules.events?.includes(type) && this.onEvent.publish(type, detail),
        () => this.#environment.display().show?.(happening),
      );
    }
    if (score !== game.queuedScore) {
      game.queuedScore = score;
      queue.push(() => (game.shownScore = score));
      this.#announce(game, 'game-score', { score });
    }
    if (!ending || !game.isUnderWay || game.driver?.mayOverrule) return;
    game.status = 'over';
    this.commit('end', game);
    queue.push(() => {
      game.isEndShown = true;
      this.onEnd.publish(runner.result as Result);
      this.changed();
      this.onEvent.publish(...game.endEvent);
    });
  }

  #tick(game: Game, count: number): void {
    const hasChanged = runTicks(game, count, {
      merge: this.#spec.merge,
      beforeTick: () => this.#environment.display().tick?.(),
      isBusy: () => this.busy,
      goesOn: () => game === this.#game && game.status === 'playing',
      queue: (happenings) => game === this.#game && this.follow(game, happenings),
    });
    this.commit('ticks');
    // The clock may have stopped by itself, as when the last ball comes to rest.
    if (hasChanged || !this.isTicking) this.changed();
    if (!this.busy && game === this.#game) game.driver?.afterTicks?.(count);
  }
}
