import { between, easeIn, easeInOut, easeOut, type Box, type Point, type Size, type Tween } from '../../kit/index.js';
import { BLOCKED, PHONE, cellAt, columnOf, exchange, rowOf, type Swap } from '../../logic/stone-match/board.js';
import { preparedBoard } from '../../logic/stone-match/check.js';
import { stockOf, type Goal } from '../../logic/stone-match/goals.js';
import type { StoneMatchWorld } from '../../logic/stone-match/types.js';
import type { StonePictureStage } from './types.js';

/** The board's units. */
export const CELL = 40;
export const RIM = 4;
/** The height of a quest's goals, above the board. */
export const STRIP = 42;

export const SWAP_MS = 130;
const SPRING_MS = 320;
/** The time to fall one cell from rest. */
const FALL_MS = 150;
const BOUNCE_MS = 90;

/** A stone in the picture. It stays the same object as it moves, so a swap that waits can tell its own stones from others. */
export interface Gem {
  readonly stone: number;
  cell: number;
  /** Where it is on the way to its cell. */
  path?: (progress: number) => Point;
  progress: Tween;
  /** Where a finger holds it. */
  held?: Point;
}

export type Pair = readonly [Gem, Gem];

export interface Figures {
  score: number;
  cleared: number;
  rowsLeft: number;
}

/** The game as far as the picture has begun to show it. */
export interface Scene {
  /** By cell. */
  readonly gems: (Gem | undefined)[];
  readonly tiles: Uint8Array;
  readonly goals: Goal[];
  /** The frost, crates and tokens that a quest began with. */
  readonly stock: Readonly<Record<string, number>>;
  /** What has been counted towards each goal and is still on its way there. */
  readonly flying: Tween[][];
  score: number;
  cleared: number;
  moves: number;
  /** As they were before what is being shown now, so that no figure runs ahead of the picture. */
  settled: Figures;
  /** The share of a win's unused swaps or seconds that the closing show has used up. */
  spent: number;
  /** The rank of the highest praise that the swap on show has had. */
  praised: number;
  shake?: { readonly progress: Tween; readonly reach: number };
  /** Swaps made while stones were still falling. */
  readonly waiting: Pair[];
  selected?: Gem;
  /** The stone under a finger. */
  grabbed?: Gem;
  hint?: Swap;
  /** The stones dropping in as a game opens. */
  opening?: Tween;
}

const still: Tween = () => 1;

export const newGem = (stone: number, cell: number): Gem => ({ stone, cell, progress: still });

export const tokensOf = ({ gems }: Pick<Scene, 'gems'>): Gem[] =>
  gems.filter((gem): gem is Gem => gem?.stone === PHONE);

export const figuresOf = ({ score, cleared, gems }: Pick<Scene, 'score' | 'cleared' | 'gems'>): Figures => ({
  score,
  cleared,
  rowsLeft: rowOf(tokensOf({ gems })[0]?.cell ?? 0),
});

export function sceneOf({ board, goals, score, cleared, moves, ending, options }: StoneMatchWorld): Scene {
  const gems = Array.from(board.stones, (stone, cell) => (stone ? newGem(stone, cell) : undefined));
  return {
    gems,
    tiles: board.tiles.slice(),
    goals: [...goals],
    stock: goals.length ? stockOf(preparedBoard(options)) : {},
    flying: goals.map(() => []),
    score,
    cleared,
    moves,
    settled: figuresOf({ score, cleared, gems }),
    spent: Number(ending?.reason === 'goals'),
    praised: 0,
    waiting: [],
  };
}

export const isQuest = ({ options }: StonePictureStage): boolean => options.rules === 'quest';

/** Where the cells are. */
export const fieldOf = (stage: StonePictureStage): Box => ({
  x: RIM,
  y: isQuest(stage) ? RIM + STRIP : RIM,
  width: stage.options.columns * CELL,
  height: stage.options.rows * CELL,
});

export function boardSize(stage: StonePictureStage): Size {
  const { x, y, width, height } = fieldOf(stage);
  return { width: x + width + RIM, height: y + height + RIM };
}

export const isResting = (scene: Scene, gem: Gem | undefined): gem is Gem =>
  !!gem && scene.gems[gem.cell] === gem && gem.progress() === 1;

export function centreOf({ options }: Pick<StonePictureStage, 'options'>, cell: number): Point {
  const top = options.rules === 'quest' ? RIM + STRIP : RIM;
  return { x: RIM + (columnOf(cell) + 0.5) * CELL, y: top + (options.rows - rowOf(cell) - 0.5) * CELL };
}

export function cellUnder(stage: StonePictureStage, { x, y }: Point): number {
  return cellAt(Math.floor((x - RIM) / CELL), stage.options.rows - 1 - Math.floor((y - fieldOf(stage).y) / CELL));
}

/** The box that holds a square of `side` around each of two points. */
export const around = (from: Point, to = from, side = CELL): Box => ({
  x: Math.min(from.x, to.x) - side / 2,
  y: Math.min(from.y, to.y) - side / 2,
  width: Math.abs(from.x - to.x) + side,
  height: Math.abs(from.y - to.y) + side,
});

export function placeOf(stage: StonePictureStage, { cell, path, progress, held }: Gem): Point {
  return held ?? (path && progress() < 1 ? path(progress()) : centreOf(stage, cell));
}

function send(gem: Gem, progress: Tween, path: Gem['path']): void {
  gem.path = path;
  gem.progress = progress;
  gem.held = undefined;
}

/** Eases a gem to its cell from wherever it is. */
export function slide(
  stage: StonePictureStage,
  gem: Gem,
  cell: number,
  duration = SWAP_MS,
  from = placeOf(stage, gem),
): void {
  gem.cell = cell;
  send(gem, stage.tween(duration), (progress) => between(from, centreOf(stage, cell), easeOut(progress)));
}

export function swapGems(stage: StonePictureStage, { gems }: Scene, from: number, to: number): void {
  exchange(gems, from, to);
  for (const cell of [from, to]) if (gems[cell]) slide(stage, gems[cell], cell);
}

/** Two gems all but trade places, and go back. */
export function springBack(stage: StonePictureStage, pair: Pair): void {
  pair.forEach((gem, index) => {
    const from = placeOf(stage, gem);
    const home = centreOf(stage, gem.cell);
    const turn = between(home, centreOf(stage, pair[1 - index].cell), 0.8);
    send(gem, stage.tween(SPRING_MS), (progress) =>
      progress < 0.35
        ? between(from, turn, easeOut(progress / 0.35))
        : between(turn, home, easeInOut((progress - 0.35) / 0.65)),
    );
  });
}

/** Lets gems fall into the gaps, and takes the new ones from `stones`. Returns the time until the last has landed. */
export function fall(stage: StonePictureStage, { gems, tiles }: Scene, stones: Uint8Array): number {
  const { columns, rows, cells } = stage.world.board;
  const byDrop: Tween[] = [];
  let longest = 0;
  for (let column = 0; column < columns; column++) {
    const open = cells.slice(column * rows, (column + 1) * rows).filter((cell) => !(tiles[cell] & BLOCKED));
    const left = open.flatMap((cell) => gems[cell] ?? []);
    // New stones wait in a file above the column's highest open cell.
    const entry = open[open.length - 1] + 1 - left.length;
    for (const [index, cell] of open.entries()) {
      const gem = (gems[cell] = left[index] ?? newGem(stones[cell], cell));
      const drop = (left[index] ? gem.cell : entry + index) - cell;
      if (!drop) continue;
      const { x, y } = centreOf(stage, cell);
      const time = FALL_MS * Math.sqrt(drop);
      longest = Math.max(longest, time);
      gem.cell = cell;
      send(gem, (byDrop[drop] ??= stage.tween(time + BOUNCE_MS)), (progress) => {
        const sinceLanding = progress * (time + BOUNCE_MS) - time;
        if (sinceLanding < 0) return { x, y: y - drop * CELL * (1 - easeIn(1 + sinceLanding / time)) };
        return { x, y: y - 2 * Math.sin((Math.PI * sinceLanding) / BOUNCE_MS) };
      });
    }
  }
  return longest;
}
