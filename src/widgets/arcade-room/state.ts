import type { KnownRun, News, RoundView, SeatView, TableSetup } from '../../kit/widget/live/index.js';

/** The room as the server has told it. */
export class RoomState {
  setup!: TableSetup;
  seats: readonly SeatView[] = [];
  round: RoundView | null = null;
  /** The id of the visitor's seat. */
  you: number | null = null;
  runs: KnownRun[] = [];
  claims: News['claims'] = [];

  get seat(): SeatView | undefined {
    return this.seats.find(({ id }) => id === this.you);
  }

  get isInviter(): boolean {
    return this.seats[0]?.id === this.you;
  }

  /** The round, unless it has ended. */
  get live(): RoundView | null {
    return this.round?.end ? null : this.round;
  }

  /** A seat's place among the round's entrants, or -1. */
  entrantOf(seat: number | null): number {
    return this.round?.entrants.findIndex((entrant) => entrant.seat === seat) ?? -1;
  }

  take({ setup, room, you, runs, claims }: News): void {
    if (room && room.round?.number !== this.round?.number) this.runs = [];
    Object.assign(this, room, { you, claims }, setup && { setup });
    for (const { run: index, steps, given, ticks, progress } of runs) {
      const run = (this.runs[index] ??= { steps: [], given: [], ticks: 0 });
      // The first news of a connection has each run from its start.
      if (setup) Object.assign(run, { steps, given });
      else {
        for (const step of steps) run.steps.push(step);
        run.given.push(...given);
      }
      Object.assign(run, { ticks, progress });
    }
  }
}
