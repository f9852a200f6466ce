import type { GameTypes } from '../../logic/core/rules.js';
import type { Runner } from '../../logic/core/runner.js';
import type { PauseReason, Status } from '../events.js';
import type { Pace } from '../view.js';
import type { Pilot } from './pilot.js';

/** Who is playing. Only a visitor's games fire events or are stored. */
export type Mode = 'visitor' | 'autoplay' | 'replay';

/** One game on the board, and how much of it the picture has shown. */
export class Session {
  status: Status;
  pauseReason?: PauseReason;
  shownScore: number;
  /** The last score that was queued for showing. */
  queuedScore: number;
  /** When the end was shown, by the page's clock. */
  endShownAt?: number;
  /** This game beat the stored best score. */
  newBest = false;
  /** Ticks since a bot finished this game. */
  restTicks = 0;
  /** Makes the moves when the mode is not `visitor`. */
  pilot?: Pilot;

  constructor(
    readonly runner: Runner<GameTypes>,
    readonly pace: Pace,
    readonly mode: Mode,
    status: Status,
  ) {
    this.status = runner.world.ending ? 'over' : status;
    this.shownScore = this.queuedScore = runner.world.score;
    if (runner.world.ending) this.endShownAt = 0;
    if (this.status === 'paused') this.pauseReason = 'restored';
  }

  get interactive(): boolean {
    return this.mode === 'visitor' && (this.status === 'playing' || (this.status === 'ready' && this.pace === 'turns'));
  }

  /** Something moves without the visitor, and so can be paused. */
  get movesByItself(): boolean {
    return this.pace !== 'turns' || this.mode !== 'visitor';
  }

  /** The status as the picture has it: a game is not over while its last dice still tumble. */
  get shownStatus(): Status {
    return this.status === 'over' && this.endShownAt === undefined ? 'playing' : this.status;
  }

  /** For `:state()`. The outcome is a visitor's alone, so neither a bot nor a replay can show a host's reward. */
  get states(): string[] {
    const { shownStatus, mode, runner } = this;
    const states = [shownStatus, runner.options.rules as string];
    if (mode !== 'visitor') return [...states, mode];
    return shownStatus === 'over' && runner.world.ending ? [...states, runner.world.ending.outcome] : states;
  }
}
