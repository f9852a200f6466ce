import { outline, placed, type Cell, type Piece, type Spin } from './pieces.js';
import { EMPTY, fits, isFilled, type Well } from './well.js';

/** In quarter turns, clockwise. */
export type Direction = 1 | -1 | 2;

/** The piece after a turn, or null where the turn is refused. */
export type Turn = (well: Well, piece: Piece, direction: Direction) => Piece | null;

/** The turn about the centre of the piece's box, whatever is in the way. */
function pivoted(piece: Piece, direction: Direction): Piece {
  const shape = { kind: piece.kind, rotation: (piece.rotation + direction) & 3 };
  const from = outline(piece);
  const to = outline(shape);
  return placed(shape, piece.x - from.left + to.left, piece.y - from.bottom + to.bottom);
}

/** Whether a line that has just turned passed over a brick, in the two opposite corners of its box between its old and new arms. */
function sweptBrick({ board }: Well, line: Piece, direction: Direction): boolean {
  const { left, bottom } = outline(line);
  const before = pivoted(line, -direction as Direction);
  const [upright, flat, diagonal] = line.rotation % 2 ? [line, before, -direction] : [before, line, direction];
  for (let y = line.y - bottom; y < line.y - bottom + 4; y++) {
    for (let x = line.x - left; x < line.x - left + 4; x++) {
      if ((x - upright.x) * (y - flat.y) * diagonal > 0 && (board[y]?.[x] ?? EMPTY) !== EMPTY) return true;
    }
  }
  return false;
}

export const classicTurn: Turn = (well, piece, direction) => {
  if (direction === 2) return null;
  const free = pivoted(piece, direction);
  const turned = placed(free, Math.max(0, Math.min(free.x, well.columns - outline(free).width)), free.y);
  return fits(well, turned) && !(piece.kind === 'I' && sweptBrick(well, turned, direction)) ? turned : null;
};

/** The Super Rotation System's five tries for a turn from rotation 0 to 1. Every other turn's are a reflection of these. */
const KICKS: Cell[] = [
  [0, 0],
  [-1, 0],
  [-1, 1],
  [0, -2],
  [-1, -2],
];

/** The line's, from 0 to 1 and from 1 to 2. The opposite turns, and the turns back, negate them. */
const LINE_KICKS: Cell[][] = [
  [
    [0, 0],
    [-2, 0],
    [1, 0],
    [-2, -1],
    [1, 2],
  ],
  [
    [0, 0],
    [-1, 0],
    [2, 0],
    [-1, 2],
    [2, -1],
  ],
];

/** The six tries for a half turn from rotation 0, and from 1. Those from 2 are the first negated, and from 3 the second mirrored. */
const FLIP_KICKS: Cell[][] = [
  [
    [0, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
    [1, 0],
    [-1, 0],
  ],
  [
    [0, 0],
    [1, 0],
    [1, 2],
    [1, 1],
    [0, 2],
    [0, 1],
  ],
];

function kick({ kind, rotation: from }: Piece, to: number, direction: Direction, attempt: number): Cell {
  if (direction === 2) {
    const [across, up] = FLIP_KICKS[from % 2][attempt];
    return [from < 2 ? across : -across, from === 2 ? -up : up];
  }
  if (kind === 'I') {
    const clockwiseFrom = direction > 0 ? from : to;
    const sign = clockwiseFrom < 2 ? direction : -direction;
    const [across, up] = LINE_KICKS[clockwiseFrom % 2][attempt];
    return [across * sign, up * sign];
  }
  const [across, up] = KICKS[attempt];
  return [to === 1 || from === 3 ? across : -across, to % 2 ? up : -up];
}

/** Clockwise from the top left, so a T's point lies between the corner numbered as its rotation and the next. */
const CORNERS: Cell[] = [
  [0, 2],
  [2, 2],
  [2, 0],
  [0, 0],
];

function spinOf(well: Well, piece: Piece, isLastKick: boolean): Spin {
  if (piece.kind !== 'T') return 'none';
  const { left, bottom } = outline(piece);
  const { rotation } = piece;
  const filled = CORNERS.map(([across, up]) => isFilled(well, piece.x - left + across, piece.y - bottom + up));
  if (filled.filter(Boolean).length < 3) return 'none';
  return (filled[rotation] && filled[(rotation + 1) % 4]) || (isLastKick && rotation % 2) ? 'full' : 'mini';
}

export const superTurn: Turn = (well, piece, direction) => {
  const free = pivoted(piece, direction);
  const isFlip = direction === 2;
  for (let attempt = 0; attempt < (isFlip ? FLIP_KICKS[0] : KICKS).length; attempt++) {
    const [across, up] = kick(piece, free.rotation, direction, attempt);
    const turned = placed(free, free.x + across, free.y + up);
    if (fits(well, turned))
      return placed(turned, turned.x, turned.y, spinOf(well, turned, !isFlip && attempt === KICKS.length - 1));
  }
  return null;
};
