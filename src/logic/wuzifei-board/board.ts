/** Points run from a1 (0) along each rank to e5 (24). A set of points is a 25-bit mask. */
export const POINTS = Array.from({ length: 25 }, (_, point) => point);

const line = (start: number, step: number, length = 5) => Array.from({ length }, (_, index) => start + index * step);

/** Ranks, files, the two long diagonals and the four sides of the diamond. */
export const LINES = [
  ...line(0, 5).map((start) => line(start, 1)),
  ...line(0, 1).map((start) => line(start, 5)),
  line(0, 6),
  line(4, 4),
  line(2, 4, 3),
  line(2, 6, 3),
  line(10, 6, 3),
  line(14, 4, 3),
];

export const maskOf = (points: readonly number[]): number => points.reduce((mask, point) => mask | (1 << point), 0);
export const pointsOf = (mask: number): number[] => POINTS.filter((point) => (mask >> point) & 1);
export const lowestPoint = (mask: number): number => 31 - Math.clz32(mask & -mask);

export function countPoints(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** For each point, the runs of points that lead away from it, nearest first, each with the mask of its whole line. */
const RAYS = POINTS.map((point) =>
  LINES.filter((points) => points.includes(point)).flatMap((points) => {
    const index = points.indexOf(point);
    return [points.slice(index + 1), points.slice(0, index).reverse()]
      .filter((run) => run.length)
      .map((run) => ({ run, line: maskOf(points) }));
  }),
);

/** The board as the side to move sees it. */
export interface Position {
  readonly own: number;
  readonly foe: number;
  readonly turn: Side;
}

export type Side = 'white' | 'black';

export const otherSide = (side: Side): Side => (side === 'white' ? 'black' : 'white');
export const piecesOf = ({ own, foe, turn }: Position, side: Side): number => (side === turn ? own : foe);

export interface Move {
  readonly from: number;
  readonly to: number;
  /** The mask of the captured points: none, one for a clamp, two for a lift. */
  readonly taken: number;
}

/** The mask of the points that the piece on `from` can slide to. */
export function landings(from: number, occupied: number): number {
  let mask = 0;
  for (const { run } of RAYS[from]) {
    for (let step = 0; step < run.length && !((occupied >> run[step]) & 1); step++) mask |= 1 << run[step];
  }
  return mask;
}

/** The ways to play a slide: one for each capture, or else the plain move. */
export function routes({ own, foe }: Position, from: number, to: number): Move[] {
  const friends = own ^ (1 << from);
  const moves: Move[] = [];
  for (const { run, line } of RAYS[to]) {
    const next = 1 << run[0];
    const pair = next | (1 << (2 * to - run[0]));
    if ((foe & line) === next && run.length > 1 && (friends & line) === 1 << run[1])
      moves.push({ from, to, taken: next });
    // A lift is seen along both of its rays, and counted on the rising one.
    if (run[0] > to && 2 * to >= run[0] && (foe & line) === pair && !(friends & line))
      moves.push({ from, to, taken: pair });
  }
  return moves.length ? moves : [{ from, to, taken: 0 }];
}

/** The capture that a move would have made, but for the pieces in `spoilers` that share its line. */
export function spoiledCapture(
  { own, foe }: Position,
  { from, to, taken }: Move,
): { move: Move; spoilers: number } | undefined {
  const friends = own ^ (1 << from);
  for (const { run, line } of taken ? [] : RAYS[to]) {
    const next = 1 << run[0];
    const opposite = 2 * to >= run[0] ? (1 << (2 * to - run[0])) & line : 0;
    const partner = foe & opposite || (run.length > 1 ? friends & (1 << run[1]) : 0);
    if (!(foe & next) || !partner) continue;
    return { move: { from, to, taken: (next | partner) & foe }, spoilers: (friends | foe) & line & ~(next | partner) };
  }
  return undefined;
}

export function legalMoves(position: Position): Move[] {
  const { own, foe } = position;
  return pointsOf(own).flatMap((from) =>
    pointsOf(landings(from, own | foe)).flatMap((to) => routes(position, from, to)),
  );
}

export function canMove({ own, foe }: Position): boolean {
  for (let rest = own; rest; rest &= rest - 1) if (landings(lowestPoint(rest), own | foe)) return true;
  return false;
}

export function play({ own, foe, turn }: Position, { from, to, taken }: Move): Position {
  return { own: foe ^ taken, foe: own ^ (1 << from) ^ (1 << to) ^ taken, turn: otherSide(turn) };
}

/** A number that two positions share only if they are the same. */
export const keyOf = ({ own, foe, turn }: Position): number => (own * 0x2000000 + foe) * (turn === 'white' ? 1 : -1);

export const PIECES = 10;

/** The side with more pieces, if there is one. */
export function leaderIn({ own, foe, turn }: Position): Side | null {
  const lead = countPoints(own) - countPoints(foe);
  return lead ? (lead > 0 ? turn : otherSide(turn)) : null;
}

/** The game is drawn after this many plies with no capture. */
export const QUIET_LIMIT = 100;
