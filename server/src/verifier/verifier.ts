import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { Refusal } from '../errors.js';
import type { Inspected, Inspection, RankedResult, Trial, Verdict } from './jobs.js';
import { newStopwatch, runningFor } from './stopwatch.js';
import { Turns } from './turns.js';

/**
 * A record that runs for longer than `QUICK_MS` gives up its quick place and takes a slow one, or is stopped if none is
 * free. There is a thread for every place, so a cheap record never waits for a costly one to finish.
 */
const QUICK_MS = 300;
const LONGEST_MS = 10_000;
const CHECK_MS = 50;
const QUICK_PLACES = Math.min(4, availableParallelism());
const SLOW_PLACES = 3;
const MOST_WAITING = 100;

const tooCostly = () => new Refusal('too-costly', 'The record takes too much time or memory to verify');
const tooBusy = () => new Refusal('unavailable', 'Too many records are being verified. Try again soon');

/** Runs the games' rules, always off the main thread. Rules are stopped by ending their thread, since they may keep state. */
export class Verifier {
  readonly #turns = new Turns(QUICK_PLACES);
  readonly #pool = new Piscina({
    filename: new URL('thread.cjs', import.meta.url).href,
    name: 'verify',
    minThreads: QUICK_PLACES,
    maxThreads: QUICK_PLACES + SLOW_PLACES,
    idleTimeout: 60_000,
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: 256 },
  }).on('error', console.error);
  #slow = 0;

  async inspect(inspection: Inspection): Promise<Inspected> {
    const signal = AbortSignal.timeout(LONGEST_MS);
    try {
      return await this.#pool.run(inspection, { name: 'inspect', signal });
    } catch (error) {
      throw signal.aborted ? new Error(`the game did not start within ${LONGEST_MS / 1000} s`) : error;
    }
  }

  /** Throws a `Refusal` unless the record is of a finished game that can be ranked. */
  async verify(trial: Trial, client: string): Promise<RankedResult> {
    const line = `${client} ${trial.source}`;
    if (this.#turns.waitingFor(line) >= MOST_WAITING) throw tooBusy();
    await this.#turns.enter(line);
    const verdict = await this.#run(trial);
    if ('code' in verdict) throw new Refusal(verdict.code, verdict.message);
    return verdict.result;
  }

  async #run(trial: Trial): Promise<Verdict> {
    const stop = new AbortController();
    let isSlow = false;
    const watch = newStopwatch();
    const deadline = performance.now() + LONGEST_MS;
    const timer = setInterval(() => {
      const elapsed = runningFor(watch);
      // If the rules are not running by then, the fault is not the record's.
      if (elapsed ? elapsed > LONGEST_MS : performance.now() > deadline)
        return stop.abort(elapsed ? tooCostly() : tooBusy());
      if (isSlow || elapsed < QUICK_MS) return;
      if (this.#slow === SLOW_PLACES) return stop.abort(tooBusy());
      isSlow = true;
      this.#slow++;
      this.#turns.leave();
    }, CHECK_MS);
    try {
      return await this.#pool.run({ ...trial, watch }, { signal: stop.signal });
    } catch (error) {
      stop.signal.throwIfAborted();
      throw (error as NodeJS.ErrnoException | null)?.code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooCostly() : error;
    } finally {
      clearInterval(timer);
      if (isSlow) this.#slow--;
      else this.#turns.leave();
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
