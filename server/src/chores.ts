import { messageOf } from './errors.js';

const TICK_MS = 500;

interface Chore {
  /** Begins the line that is logged when it starts to fail. */
  readonly failure: string;
  readonly everyMs: number;
  work(stop: AbortSignal): Promise<unknown>;
}

/** Runs each chore again and again, never two of one at a time. The rare ones run first, in turn; then it resolves to the function that ends them. */
export async function startChores(chores: readonly Chore[]): Promise<() => Promise<unknown>> {
  const stop = new AbortController();
  const states = chores.map((chore) => ({
    chore,
    at: -Infinity,
    isFailing: false,
    running: null as Promise<void> | null,
  }));

  async function run(state: (typeof states)[number]): Promise<void> {
    state.at = Date.now();
    try {
      await state.chore.work(stop.signal);
      state.isFailing = false;
    } catch (error) {
      if (!state.isFailing) console.error(`${state.chore.failure}: ${messageOf(error)}`);
      state.isFailing = true;
    }
  }

  function tick(): void {
    for (const state of states.filter(({ chore, at }) => Math.abs(Date.now() - at) >= chore.everyMs))
      state.running ??= run(state).finally(() => (state.running = null));
  }

  for (const state of states.filter(({ chore }) => chore.everyMs)) await run(state);
  const timer = setInterval(tick, TICK_MS).unref();
  return () => {
    clearInterval(timer);
    stop.abort();
    return Promise.all(states.map(({ running }) => running));
  };
}
