import type { Refusal } from './request.js';

const FIRST_WAIT_MS = 3000;
const LONGEST_WAIT_MS = 60_000;

/** Runs one piece of work, never two at a time, and again at growing intervals for as long as it fails. */
export class Retries {
  isClosed = false;
  readonly #work: () => Promise<Refusal | undefined>;
  #running = Promise.resolve();
  #next?: Promise<void>;
  #timer?: ReturnType<typeof setTimeout>;
  #waitMs = FIRST_WAIT_MS;
  /** The server has asked for quiet until the timer is up. */
  #isHeld = false;

  /** `work` resolves to its failure, if it had one. */
  constructor(work: () => Promise<Refusal | undefined>) {
    this.#work = work;
  }

  /** Resolves after a run that began later than this call, or at once where the server must be left alone. */
  run(): Promise<void> {
    return (this.#next ??= this.#running =
      this.#running.then(() => {
        this.#next = undefined;
        return this.#attempt();
      }));
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.#timer);
  }

  async #attempt(): Promise<void> {
    if (this.#isHeld || this.isClosed) return;
    clearTimeout(this.#timer);
    const failure = await this.#work();
    const waitMs = this.#waitMs;
    this.#waitMs = failure ? Math.min(2 * waitMs, LONGEST_WAIT_MS) : FIRST_WAIT_MS;
    if (!failure || this.isClosed) return;
    this.#isHeld = failure.waitMs > 0;
    const again = () => {
      this.#isHeld = false;
      void this.run();
    };
    this.#timer = setTimeout(again, failure.waitMs || waitMs);
  }
}
