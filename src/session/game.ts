import { TICKS_PER_SECOND, type Result } from '../logic/core/rules.js';
import type { Runner } from '../logic/core/runner.js';
import type { NextMoves } from './bot-moves.js';
import type { Dealt } from './dealer.js';
import type { FinishedGame } from './finished-games.js';
import type { PauseReason, Status } from './events.js';
import type { Playback } from './playback.js';
import type { SaveSlot } from './save-slot.js';
import type { Pace } from './spec.js';

/** Who is playing. */
export type Player = 'visitor' | 'bot' | 'replay';

/** One game on the board, and how much of it the picture has shown. Only its session changes it. */
export class Game {
  pauseReason?: PauseReason;
  /** It is paused only until it is back in sight. */
  resumesItself = false;
  shownScore: number;
  /** The last score that was queued for showing. */
  queuedScore: number;
  isEndShown: boolean;
  isNewBest = false;
  /** It is played for its own sake: it is not stored, and uses no try. */
  isPractice = false;
  /** The date that it was dealt for, under `daily` or `tries`. */
  day?: string;
  /** The host's dealer has yet to decide it, so the board is only a sample. */
  awaitsDeal = false;
  /** What it keeps of its deal, if it came from the host's dealer. */
  deal?: Dealt;
  /** The time after which its deal is asked for again, if it has not been begun. */
  dealExpiresAt = Infinity;
  /** `autostart` waits for it to come into sight, since a deal may cost a try. */
  startsWhenSeen = false;
  /** Ticks until the clock starts. */
  countdown = 0;
  /** Ticks since a bot finished this game. */
  restTicks = 0;
  /** The part of a tick that has passed. Starting half way, jitter at 60 Hz never gives one frame no tick and the next two. */
  partTick = 0.5;
  /** Makes the moves when the player is not the visitor. */
  nextMoves?: NextMoves;
  playback?: Playback;
  slot?: SaveSlot;

  constructor(
    readonly runner: Runner,
    readonly pace: Pace,
    readonly player: Player,
    public status: Status,
  ) {
    this.shownScore = this.queuedScore = runner.world.score;
    this.isEndShown = status === 'over';
    if (status === 'paused') this.pauseReason = 'restored';
  }

  /** It begins at a press of Play, and not at the first move. */
  get hasStartScreen(): boolean {
    return this.pace !== 'turns' || !!this.day || this.awaitsDeal || !!this.deal || this.isPractice;
  }

  /** The visitor may act now. */
  get interactive(): boolean {
    const { player, status } = this;
    return (
      player === 'visitor' && (status === 'playing' ? !this.countdown : status === 'ready' && !this.hasStartScreen)
    );
  }

  /** It is the visitor's own game, which fires events and is stored. */
  get counts(): boolean {
    return this.player === 'visitor' && !this.isPractice;
  }

  /** A visitor has begun it and not finished it. */
  get isUnderWay(): boolean {
    return this.player === 'visitor' && (this.status === 'playing' || this.status === 'paused');
  }

  /** The visitor is playing against a clock, or will be. */
  get isTimed(): boolean {
    return this.player === 'visitor' && this.pace === 'clock';
  }

  /** Something moves without the visitor, and so can be paused. */
  get movesByItself(): boolean {
    return this.pace !== 'turns' || this.player !== 'visitor';
  }

  /** The status as the picture has it: a game is not over while its last dice still tumble. */
  get shownStatus(): Status {
    return this.status === 'over' && !this.isEndShown ? 'playing' : this.status;
  }

  /** The date whose daily game it is. `isDaily` tells whether the element has `daily`. */
  dateOf(isDaily: boolean): string | null {
    return this.deal?.day ?? ((isDaily && this.day) || null);
  }

  /** Only once it is over. */
  asFinished(isDaily: boolean): FinishedGame {
    const { result, record } = this.runner;
    return { result: result as Result, record, day: this.dateOf(isDaily), deal: this.deal ?? null };
  }

  get secondsToGo(): number {
    return Math.ceil(this.countdown / TICKS_PER_SECOND);
  }

  get ruleSet(): string | undefined {
    const { options, rules } = this.runner;
    return options[rules.ruleSetOption ?? ''] as string | undefined;
  }
}
