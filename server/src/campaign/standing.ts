// Where one player stands with each of a board's prizes.
import type { Board } from '../boards.js';
import type { Prize } from '../config/campaign.js';
import { dayOf, endOfDay } from '../days.js';
import type { PrizeState } from '../logic.js';
import { claimsOf, winsOf } from '../store/claims.js';
import { readCounts, type CountName, type Counts } from '../store/counts.js';
import { ALL_LEVELS, progressOf } from '../store/progress.js';
import type { Claim, Database, Progress } from '../store/schema.js';
import { isPastKeeping, stateOf as stateOfBoard } from './calendar.js';
import { levelsFor } from './levels.js';

export interface Standing {
  readonly prize: Prize;
  readonly state: PrizeState;
  /** The player has done what it is given for. */
  readonly isEarned: boolean;
  readonly claim?: Claim;
}

export const stockCounts = ({ id }: Prize): CountName[] => [
  `claimed ${id}`,
  `imported ${id}`,
  `taken ${id}`,
  `decided ${id}`,
];

/** How many are left in all. A prize that has had the owner's own codes lasts only as long as they do. */
export function stockOf({ id, stock, goal }: Prize, counts: Counts): number {
  const imported = counts.of(`imported ${id}`);
  const codes = imported ? imported - counts.of(`taken ${id}`) : Infinity;
  return Math.max(
    0,
    Math.min(
      codes,
      Math.min(stock ?? Infinity, goal.kind === 'top' ? goal.count : Infinity) - counts.of(`claimed ${id}`),
    ),
  );
}

export const hasExpired = (board: Board, { expires }: Pick<Prize, 'expires'>, now: number): boolean =>
  !board.rehearses && now >= (expires ?? Infinity);

/** Why nobody can be given the prize now, if that is so. */
export function obstacleTo(board: Board, prize: Prize, counts: Counts, now: number): PrizeState | undefined {
  if (hasExpired(board, prize, now) || (board.entry.email && isPastKeeping(board, now))) return 'expired';
  if (!stockOf(prize, counts)) return 'out-of-stock';
  if (counts.of(`claimed ${prize.id}`, dayOf(board, now)) < (prize.perDay ?? Infinity)) return undefined;
  return hasExpired(board, prize, endOfDay(board.zone, now)) ? 'out-of-stock' : 'out-today';
}

function hasEarned(board: Board, { id, goal }: Prize, progress: Progress[], wins: string[]): boolean {
  if (goal.kind === 'top') return wins.includes(id);
  if (goal.kind === 'score') return progress.some(({ points }) => points !== null && points >= goal.count);
  if (goal.kind === 'win') return progress.some(({ stars }) => stars);
  return wins.includes(ALL_LEVELS) || levelsFor(board, progress).every(({ stars }) => stars);
}

export async function readStandings(db: Database, board: Board, player: string, now: number) {
  const { name, prizes } = board;
  const progress = await progressOf(db, name, player);
  const claims = await claimsOf(db, name, player);
  const counts = await readCounts(db, name, prizes.flatMap(stockCounts));
  const wins = await winsOf(db, name, player);

  function stateOf(prize: Prize, isEarned: boolean, claim?: Claim): PrizeState {
    if (claim?.code)
      return claim.redeemed_at !== null ? 'redeemed' : hasExpired(board, prize, now) ? 'expired' : 'claimed';
    const obstacle = obstacleTo(board, prize, counts, now);
    if (prize.goal.kind !== 'top' || isEarned) return obstacle ?? (isEarned ? 'won' : 'available');
    // A board may be opened again after its top places were given.
    if (counts.of(`decided ${prize.id}`)) return stateOfBoard(board, now) === 'closed' ? 'missed' : 'out-of-stock';
    if (obstacle) return obstacle;
    return claim ? 'entered' : progress.some(({ score }) => score) ? 'enterable' : 'available';
  }

  // A code stays good when its prize is taken out of the configuration.
  const retired = claims
    .filter((claim) => claim.code && !prizes.some(({ id }) => id === claim.prize))
    .map(({ prize: id, label }): Prize => ({
      id,
      label,
      goal: { kind: 'win' },
      stock: 0,
      perDay: null,
      expires: null,
    }));
  const standings = [...prizes, ...retired].map((prize): Standing => {
    const claim = claims.find((each) => each.prize === prize.id);
    const isEarned = Boolean(claim?.code) || hasEarned(board, prize, progress, wins);
    return { prize, claim, isEarned, state: stateOf(prize, isEarned, claim) };
  });
  return { progress, standings };
}
