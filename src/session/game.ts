import { TICKS_PER_SECOND } from '../logic/core/rules.js';
import type { Runner, RunnerSetup } from '../logic/core/runner.js';
import { hasRemote } from '../logic/core/seats.js';
import type { Dealt } from './dealer.js';
import type { PauseReason, Status } from './events.js';
import { KINDS, isOrWillBeCounted, type Kind } from './kinds.js';
import type { Loose } from './options.js';
import type { GameSpec, Pace } from './spec.js';

/** A visitor's game may outgrow a record's limits by this factor and still be saved, which is more than storage holds. */
export const SAVED_LENGTH_FACTOR = 10;

/** What a game is made from. Whatever it leaves out is as the options say. */
export interface Plan {
  readonly kind: Kind;
  readonly seed?: string;
  readonly options?: Loose;
  /** A game that has been played this far, in place of a seed and options. */
  readonly runner?: Runner;
  readonly status?: Status;
  /** The date that it counts on, under `daily` or `tries`. */
  readonly day?: string;
  /** What it keeps of its deal, if it came from a dealer. */
  readonly deal?: Dealt;
  /** The game that comes back when this one is closed. */
  readonly underneath?: Game;
}

export const runnerSetupFor = ({ kind }: Plan): RunnerSetup => ({
  room: KINDS[kind].isVisitors ? SAVED_LENGTH_FACTOR : 1,
});

/** Moves in a game beside the visitor, or in the visitor's place. */
export interface Driver {
  /** How fast time passes; 1 by default. */
  readonly speed?: number;
  /** The game's clock must go no further. */
  readonly isFinished?: boolean;
  /** The rules' ending may not stand, so the game is not over yet. */
  readonly mayOverrule?: boolean;
  /** The actions to play before the next tick. `busy` tells that the picture has not caught up. */
  nextMoves?(busy: boolean): string[];
  /** So many ticks have passed, and the picture has caught up. */
  afterTicks?(count: number): void;
  /** The game, its status or its picture has changed. */
  update?(): void;
  /** The game is leaving the board. */
  stop?(): void;
}

/** One game on the board, and how much of it the picture has shown. Only its session changes it. */
export class Game {
  readonly kind: Kind;
  readonly pace: Pace;
  readonly day?: string;
  readonly deal?: Dealt;
  readonly underneath?: Game;
  status: Status;
  pauseReason?: PauseReason;
  /** It is paused only until it is back in sight. */
  resumesItself = false;
  shownScore: number;
  /** The last score that was queued for showing. */
  queuedScore: number;
  isEndShown: boolean;
  /** Ticks until the clock starts. */
  countdown = 0;
  /** The part of a tick that has passed. Starting half way, jitter at 60 Hz never gives one frame no tick and the next two. */
  partTick = 0.5;
  driver?: Driver;

  constructor(
    spec: Pick<GameSpec, 'pace'>,
    readonly runner: Runner,
    { kind, status = 'ready', day, deal, underneath }: Plan,
  ) {
    this.kind = kind;
    this.pace = spec.pace?.(runner.options) ?? (runner.hasClock ? 'clock' : 'turns');
    this.day = day;
    this.deal = deal;
    this.underneath = underneath;
    // A game with a clock never comes to the visitor already running.
    const waits = status === 'playing' && this.isVisitors && this.pace !== 'turns';
    this.status = runner.world.ending ? 'over' : waits ? 'paused' : status;
    this.shownScore = this.queuedScore = runner.world.score;
    this.isEndShown = this.status === 'over';
    if (this.status === 'paused') this.pauseReason = 'restored';
  }

  get isVisitors(): boolean {
    return KINDS[this.kind].isVisitors;
  }

  get isCounted(): boolean {
    return KINDS[this.kind].isCounted;
  }

  get isLive(): boolean {
    return KINDS[this.kind].isLive;
  }

  /** In a room with no rival at the board, the verdict is the room's and not the game's. */
  get isRace(): boolean {
    return this.isLive && !hasRemote(this.runner.options);
  }

  /** The page hears of it through the game events. */
  get firesEvents(): boolean {
    return this.isCounted || this.kind === 'shared';
  }

  get isOrWillBeCounted(): boolean {
    return isOrWillBeCounted(this.kind);
  }

  /** This game, or the one that it lies over. */
  get undermost(): Game {
    return this.underneath ?? this;
  }

  /** It begins at a press of Play, and not at the first move. */
  get hasStartScreen(): boolean {
    return this.pace !== 'turns' || !!this.day || this.kind !== 'own';
  }

  /** The visitor may act now. */
  get interactive(): boolean {
    const { isVisitors, status } = this;
    return isVisitors && (status === 'playing' ? !this.countdown : status === 'ready' && !this.hasStartScreen);
  }

  /** A visitor has begun it and not finished it. */
  get isUnderWay(): boolean {
    return this.isVisitors && (this.status === 'playing' || this.status === 'paused');
  }

  /** Nobody would lose anything if another game took its place. */
  get isIdle(): boolean {
    return this.status === 'ready' || this.kind === 'bot';
  }

  /** The visitor is playing against a clock, or will be. */
  get isTimed(): boolean {
    return this.isVisitors && this.pace === 'clock';
  }

  /** Something moves without the visitor, and may be stopped. */
  get canPause(): boolean {
    return !this.isLive && (this.pace !== 'turns' || !this.isVisitors);
  }

  /** The status as the picture has it: a game is not over while its last dice still tumble. */
  get shownStatus(): Status {
    return this.status === 'over' && !this.isEndShown ? 'playing' : this.status;
  }

  get secondsToGo(): number {
    return Math.ceil(this.countdown / TICKS_PER_SECOND);
  }

  get ruleSet(): string | undefined {
    return this.runner.options.rules as string | undefined;
  }

  /** How the page hears that the visitor has finished it. */
  get endEvent(): [type: string, detail: Loose] {
    const { runner, deal } = this;
    if (!this.firesEvents) return ['practice-over', { ...runner.result }];
    return ['game-over', { ...runner.result, record: runner.record, ...(deal && { deal }) }];
  }

  /** The date whose daily game it is. `daily` is the element's option. */
  dateOf(daily: unknown): string | null {
    return this.deal?.day ?? ((daily ? this.day : null) || null);
  }
}
