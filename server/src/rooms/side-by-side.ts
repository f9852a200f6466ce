import { Refusal } from '../errors.js';
import { checkOwnAction, isGiven, type Play } from '../logic.js';
import { Round, type Opening } from './round.js';
import { Run, millisecondsOf, outOfStep } from './run.js';

const COUNTDOWN_MS = 3000;
/** Where a game has no clock, a player may think for so many of the table's waits before it counts as dropping out. */
const THINKING_WAITS = 2;

/** A round in which each player has a game of their own, from one seed and after one countdown. */
export abstract class SideBySide extends Round {
  readonly runs: readonly Run[];
  readonly startsAt: number;
  /** How many of the actions that were given to each player they have played. */
  readonly #taken: number[];
  readonly #playedAt: number[];

  constructor(opening: Opening) {
    super(opening);
    const { rules, setup, seed, at, seats } = opening;
    this.runs = seats.map(() => new Run(rules, setup, seed));
    this.startsAt = at + COUNTDOWN_MS;
    this.#taken = seats.map(() => 0);
    this.#playedAt = seats.map(() => this.startsAt);
  }

  /** A player's game has moved on. */
  protected abstract review(player: number, now: number): void;

  get dueAt(): number {
    return this.isUnderWay ? Infinity : this.startsAt;
  }

  pass(now: number): void {
    this.isUnderWay ||= now >= this.startsAt;
  }

  checkPlay(player: number, play: Play, now: number): boolean {
    if (now < this.startsAt) throw new Refusal('too-early', 'The countdown has not ended');
    const run = this.runs[player];
    const steps = run.newStepsIn(play, now - this.startsAt);
    const { isDone } = this.details(player);
    if (steps.length && isDone) throw new Refusal('too-late', 'Your game is over');
    return !isDone && (steps.length > 0 || play.ticks > run.runner.ticks);
  }

  play(player: number, play: Play, now: number): void {
    const run = this.runs[player];
    const { runner } = run;
    try {
      for (const [tick, action] of run.newStepsIn(play, now - this.startsAt)) {
        if (tick < runner.ticks) throw outOfStep(`tick ${tick} has passed`);
        runner.advance(tick - runner.ticks);
        if (isGiven(action) && action === run.given[this.#taken[player]]?.action) this.#taken[player]++;
        else checkOwnAction(runner, undefined, action);
        run.act(action);
        this.#playedAt[player] = now;
      }
      runner.advance(Math.max(0, play.ticks - runner.ticks));
    } finally {
      this.review(player, now);
    }
  }

  /** A game that has fallen behind the time of day has been stopped, as good as dropped. So has one that ignores what it is given. */
  protected missingSince(player: number): number | null {
    const { runner, given } = this.runs[player];
    const { presence, goneSince } = this.seats[player];
    if (this.details(player).isDone) return null;
    const heardAt = runner.hasClock
      ? this.startsAt + millisecondsOf(runner.ticks)
      : this.#playedAt[player] + THINKING_WAITS * 1000 * this.setup.wait;
    return Math.min(heardAt, presence === 'gone' ? goneSince : Infinity, given[this.#taken[player]]?.at ?? Infinity);
  }
}
