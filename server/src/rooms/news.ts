import type { News, RunNews } from '../logic.js';
import type { Room } from './room.js';
import type { Round } from './round.js';

type Shared = Omit<News, 'you'>;

/** Works out what a room's pages have yet to hear. All of them have heard the same. */
export class Newsdesk {
  readonly #room: Room;
  #view = '';
  #claims = '';
  #round: Round | null = null;
  #told: { steps: number; given: number; ticks: number }[] = [];

  constructor(room: Room) {
    this.#room = room;
  }

  /** All of the room, for a page that has just come. Call `latest` first. */
  whole(now: number): Shared {
    const { lobby, view, round } = this.#room;
    const runs = round?.runs.map((_, run) => newsOf(round, run, 0, 0)) ?? [];
    return { type: 'news', now, setup: lobby.setup, room: view, runs, claims: round?.claims ?? [] };
  }

  /** What has changed since the last call, if anything has. */
  latest(now: number): Shared | undefined {
    const { view, round } = this.#room;
    const claims = round?.claims ?? [];
    if (round !== this.#round) this.#told = [];
    const runs = (round?.runs ?? []).flatMap(({ steps, given, runner: { ticks } }, run) => {
      const told = this.#told[run];
      if (told?.steps === steps.length && told.given === given.length && told.ticks === ticks) return [];
      this.#told[run] = { steps: steps.length, given: given.length, ticks };
      return [newsOf(round as Round, run, told?.steps ?? 0, told?.given ?? 0)];
    });
    const [viewBefore, claimsBefore] = [this.#view, this.#claims];
    [this.#round, this.#view, this.#claims] = [round, JSON.stringify(view), claims.join()];
    const room = this.#view === viewBefore ? undefined : view;
    return room || runs.length || this.#claims !== claimsBefore ? { type: 'news', now, room, runs, claims } : undefined;
  }
}

function newsOf(round: Round, index: number, stepsTold: number, givenTold: number): RunNews {
  const run = round.runs[index];
  const given = run.given.slice(givenTold).map(({ action }) => action);
  return {
    run: index,
    steps: run.steps.slice(stepsTold),
    ticks: run.runner.ticks,
    given,
    progress: round.progressOf?.(run),
  };
}
