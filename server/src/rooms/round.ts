import { Refusal } from '../errors.js';
import type { Entrant, Play, Progress, RoundEnd, RoundView, Rules, TableSetup } from '../logic.js';
import type { Seat } from './entries.js';
import type { Run } from './run.js';

export interface Opening {
  readonly rules: Rules;
  readonly setup: TableSetup;
  readonly number: number;
  readonly seed: string;
  readonly at: number;
  /** In the order of the sides. */
  readonly seats: readonly Seat[];
}

/** One game in a room. A player is known by their place among its `seats`, and a refusal is thrown. */
export abstract class Round {
  abstract readonly runs: readonly Run[];
  abstract readonly startsAt: number;
  readonly number: number;
  readonly seats: readonly Seat[];
  end: RoundEnd | null = null;
  isUnderWay = false;
  protected readonly setup: TableSetup;
  readonly #seed: string;
  /** No wait for a player runs from before the server's last outage ended. */
  #reachableSince = 0;

  constructor({ setup, number, seed, seats }: Opening) {
    this.setup = setup;
    this.number = number;
    this.seats = seats;
    this.#seed = seed;
  }

  /** When it changes next, if nobody does anything. */
  abstract get dueAt(): number;

  /** Brings it to this time. */
  abstract pass(now: number): void;

  /** Refuses what it can without changing anything. Returns false if there is nothing new to play. */
  abstract checkPlay(player: number, play: Play, now: number): boolean;

  abstract play(player: number, play: Play, now: number): void;

  abstract giveUp(player: number, reason: string, now: number): void;

  /** Since when a player has kept the others waiting, or null. */
  protected abstract missingSince(player: number): number | null;

  protected abstract details(player: number): Omit<Entrant, 'seat' | 'name'>;

  protected turnView?(): RoundView['turn'];

  progressOf?(run: Run): Progress;

  offerDraw?(player: number, agrees: boolean, now: number): void;

  /** Nobody could reach the server between these times. */
  excuse(_began: number, ended: number): void {
    this.#reachableSince = ended;
  }

  /** For each player, when the others may claim the game from them. */
  get claims(): (number | null)[] {
    return this.seats.map((_, player) => {
      const since = this.isUnderWay && !this.end ? this.missingSince(player) : null;
      return since && Math.max(since, this.#reachableSince) + 1000 * this.setup.wait;
    });
  }

  /** The players whom `claimant` may leave behind now. There is at least one. */
  overdueFor(claimant: number, now: number): number[] {
    const overdue = this.claims.flatMap((at, player) => (at && at <= now && player !== claimant ? [player] : []));
    if (!overdue.length) throw new Refusal('too-early', `Nobody has been gone for ${this.setup.wait} s`);
    return overdue;
  }

  get view(): RoundView {
    const { number, startsAt, isUnderWay, end } = this;
    const entrants = this.seats.map(({ id, name }, player) => ({ seat: id, name, ...this.details(player) }));
    return { number, seed: this.#seed, startsAt, entrants, turn: this.turnView?.(), isUnderWay, end };
  }

  protected finish(winner: number | null, reason: string): void {
    this.end = { winner: winner === null ? null : this.seats[winner].id, reason };
  }
}
