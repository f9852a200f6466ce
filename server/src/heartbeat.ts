import { messageOf } from './errors.js';
import type { Database } from './store/schema.js';
import { SILENCE_MS, markAlive, type Uptime } from './store/uptime.js';

const BEAT_MS = SILENCE_MS / 2;

/** A beat logs its own failure. */
const ignore = () => {};

/** Keeps telling the database that this process works, so that outages are known however they began. */
export class Heartbeat {
  readonly #db: Database;
  readonly #timer = setInterval(() => this.#beat().catch(ignore), BEAT_MS).unref();
  /** The latest beat, unless it failed. `at` is by `performance.now`. */
  #last?: { readonly uptime: Uptime; readonly at: number };
  #running?: Promise<Uptime>;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Asks the database only if there may have been an outage since the latest beat. */
  async uptime(): Promise<Uptime> {
    const known = this.#last?.uptime;
    const { outages } = known && Math.abs(Date.now() - known.now) <= SILENCE_MS ? known : await this.#beat();
    return { now: Date.now(), outages };
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#beat().catch(ignore);
  }

  #beat(): Promise<Uptime> {
    return (this.#running ??= this.#mark().finally(() => (this.#running = undefined)));
  }

  async #mark(): Promise<Uptime> {
    try {
      const uptime = await this.#db.transaction().execute((transaction) => markAlive(transaction, this.#last?.at));
      this.#last = { uptime, at: performance.now() };
      return uptime;
    } catch (error) {
      if (this.#last) console.error(`The database failed, so tickets have stopped ageing: ${messageOf(error)}`);
      this.#last = undefined;
      throw error;
    }
  }
}
