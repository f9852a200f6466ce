export const KINDS = ['I', 'O', 'T', 'L', 'J', 'S', 'Z'] as const;

export type Kind = (typeof KINDS)[number];
export type Spin = 'none' | 'mini' | 'full';

/** A piece that has no place yet. */
export interface Shape {
  readonly kind: Kind;
  /** Clockwise quarter turns from the spawn position, 0 to 3. */
  readonly rotation: number;
}

export interface Piece extends Shape {
  /** The column of its leftmost brick, from 0. */
  readonly x: number;
  /** The row of its lowest brick, from 0 at the floor. */
  readonly y: number;
  /** What it would count as, were it to lock now. */
  readonly spin: Spin;
}

export type Cell = readonly [x: number, y: number];

export interface Outline {
  /** Counted from the leftmost and the lowest brick. */
  readonly bricks: readonly Cell[];
  readonly width: number;
  readonly height: number;
  /** Where the bricks begin within the square box that the piece turns in. */
  readonly left: number;
  readonly bottom: number;
}

/** Each spawn position in its turning box, top row first. */
const DRAWINGS: Record<Kind, string[]> = {
  I: ['....', '####', '....', '....'],
  O: ['##', '##'],
  T: ['.#.', '###', '...'],
  L: ['..#', '###', '...'],
  J: ['#..', '###', '...'],
  S: ['.##', '##.', '...'],
  Z: ['##.', '.##', '...'],
};

function outlinesOf(drawing: string[]): Outline[] {
  const last = drawing.length - 1;
  let cells = drawing.flatMap((row, down) =>
    [...row].flatMap((mark, x): Cell[] => (mark === '#' ? [[x, last - down]] : [])),
  );
  return [0, 1, 2, 3].map(() => {
    const columns = cells.map(([x]) => x);
    const rows = cells.map(([, y]) => y);
    const left = Math.min(...columns);
    const bottom = Math.min(...rows);
    const bricks = cells.map(([x, y]): Cell => [x - left, y - bottom]);
    cells = cells.map(([x, y]) => [y, last - x]);
    return { bricks, width: new Set(columns).size, height: new Set(rows).size, left, bottom };
  });
}

const OUTLINES = Object.fromEntries(KINDS.map((kind) => [kind, outlinesOf(DRAWINGS[kind])]));

export const outline = ({ kind, rotation }: Shape): Outline => OUTLINES[kind][rotation];

/** A shape at a place. Any movement but a turn ends a spin. */
export const placed = ({ kind, rotation }: Shape, x: number, y: number, spin: Spin = 'none'): Piece => ({
  kind,
  rotation,
  x,
  y,
  spin,
});
