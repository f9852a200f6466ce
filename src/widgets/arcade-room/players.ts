import type { Measure } from '../../kit/widget/index.js';
import type { Presence, Progress } from '../../kit/widget/live/index.js';
import type { RoomState } from './state.js';

export type RoomStatus = 'waiting' | 'playing' | 'over';

/** Somebody with a seat. */
export interface RoomPlayer {
  /** From 1, in the order of sitting down. */
  readonly number: number;
  /** Empty if they gave none. */
  readonly name: string;
  readonly isYou: boolean;
  readonly isInviter: boolean;
  /** `hidden` is connected, with the page out of sight. */
  readonly presence: Presence;
  /** In a game of turns. */
  readonly side: string | null;
  /** The games that they have won in this room. */
  readonly wins: number;
  /** In a race, how far they have got. */
  readonly progress: Progress | null;
  /** From 1. In a race it is live, and otherwise it is null until the game is over. */
  readonly place: number | null;
  /** In a race, the figure that ranks their finished game, as the server has replayed it. */
  readonly measure: Measure | null;
}

export function playersIn(state: RoomState): RoomPlayer[] {
  const { seats, round, you, runs } = state;
  return seats.map(({ id, name, presence, wins }, order) => {
    const index = state.entrantOf(id);
    const entrant = round?.entrants[index];
    const place = entrant && round?.end ? 1 + Number((round.end.winner ?? id) !== id) : null;
    return {
      number: id,
      name,
      isYou: id === you,
      isInviter: order === 0,
      presence,
      side: entrant?.side ?? null,
      wins,
      progress: runs[index]?.progress ?? null,
      place: entrant?.place ?? place,
      measure: entrant?.result?.measure ?? null,
    };
  });
}
