import { MOST_STEPS, MOST_TICKS, type Play, type TableSetup } from '../../logic/core/rooms.js';
import type { Follower } from './follower.js';
import type { Showing } from './scene.js';

/** The least time between two messages: of moves with no clock, of a timed game, and of a race's clock alone. */
const GAPS_MS = { moves: 50, timed: 95, idle: 245 };

/** Tells the server what has been played on this page. What it has not confirmed is sent again after a reconnection. */
export class Sender {
  #steps = 0;
  #ticks = 0;
  #sentAt = -Infinity;

  /** What was sent may not have arrived. */
  rewind(): void {
    this.#steps = this.#ticks = 0;
  }

  /** `send` returns false where there is no connection. */
  flush(
    { steps: played, runner }: Follower,
    { round, run }: Showing,
    { kind, isTimed }: TableSetup,
    now: number,
    send: (play: Play) => boolean,
  ): void {
    const from = Math.max(this.#steps, run.steps.length);
    const since = Math.max(this.#ticks, run.ticks);
    const steps = played.slice(from, from + MOST_STEPS).filter(([tick]) => tick <= since + MOST_TICKS);
    const ticks = Math.min(played[from + steps.length]?.[0] ?? runner.ticks, since + MOST_TICKS);
    const gap = GAPS_MS[!isTimed ? 'moves' : steps.length || kind !== 'race' ? 'timed' : 'idle'];
    if ((!steps.length && ticks <= since) || Math.abs(now - this.#sentAt) < gap) return;
    if (!send({ type: 'play', round, from, steps, ticks })) return;
    [this.#steps, this.#ticks, this.#sentAt] = [from + steps.length, ticks, now];
  }
}
