import type { Emit } from '../core/rules.js';
import { COLUMN, KIND, ROW, rowsToExit, tokenCells } from './board.js';
import { quietKind } from './fill.js';
import { cellName } from './notation.js';
import { tally, wearTiles } from './quest.js';
import type { StoneMatchTypes, StoneMatchWorld } from './types.js';
import { collapse, findWave, type Wave } from './wave.js';

const STONE_POINTS = 10;
const TILE_POINTS = 50;
const TOKEN_POINTS = 500;
/** What an unused swap is worth beyond an average one. */
const SPARE_POINTS = 200;
const MOST_LIT = 10;

/** With few kinds on a large board, a cascade feeds itself. From this wave on, new stones land without making a line. */
const QUIET_WAVE = 5;

type Tell = Emit<StoneMatchTypes>;

/** Scores a wave, and returns the cells that it empties. */
function burst(world: StoneMatchWorld, wave: Wave, cascade: number, emit: Tell): number[] {
  const { board, goals } = world;
  const damage = goals.length ? wearTiles(board, wave) : undefined;
  const gains = damage && tally(goals, damage.gains);
  const points = STONE_POINTS * wave.cells.length * cascade + TILE_POINTS * (damage?.worn.length ?? 0);
  world.score += points;
  world.cleared += wave.cells.length;
  if (emit) {
    const cells = [...wave.cells].sort((a, b) => a - b);
    const kinds = cells.map((cell) => board.stones[cell] & KIND);
    emit({ type: 'burst', wave, cascade, points, worn: damage?.worn ?? [], gains: gains ?? [] });
    emit({ type: 'stone-clear', cells: cells.map(cellName), kinds, cascade, cleared: world.cleared });
  }
  return damage ? [...wave.cells, ...damage.opened] : wave.cells;
}

/** Scores the quest's tokens that are on the lowest cell of their column, and returns their cells. */
function collectTokens(world: StoneMatchWorld, emit: Tell): number[] {
  const { board, goals } = world;
  const cells = tokenCells(board).filter((cell) => !rowsToExit(board, cell));
  if (!cells.length) return cells;
  const points = TOKEN_POINTS * cells.length;
  const gains = tally(
    goals,
    cells.map((cell) => ['tokens', cell]),
  );
  world.score += points;
  emit?.({ type: 'collect', cells, points, gains });
  return cells;
}

/** Plays out wave after wave, from the first until the board is at rest. Returns how many there were. */
export function cascadeFrom(world: StoneMatchWorld, first: Wave | null, emit: Tell): number {
  const { board, random, options, goals } = world;
  let cascade = 0;
  const refill = (cell: number) =>
    cascade < QUIET_WAVE ? random.below(options.kinds) + 1 : quietKind(board.stones, cell, options.kinds, random);
  const fall = (cells: number[], prizes: Wave['prizes']) => {
    const changed = collapse(board, cells, prizes, refill);
    emit?.({ type: 'fall', prizes, stones: board.stones.slice() });
    return changed;
  };

  for (let wave = first; wave;) {
    let changed = fall(burst(world, wave, ++cascade, emit), wave.prizes);
    while (goals.length) {
      const tokens = collectTokens(world, emit);
      if (!tokens.length) break;
      changed |= fall(tokens, []);
    }
    wave = findWave(board, options.rules !== 'classic', changed);
  }
  return cascade;
}

/**
 * Pays for the swaps that a win has to spare, and sets off a line stone for each. One is worth more than the game's
 * average swap, so that on any layout it pays to win sooner.
 */
export function closingShow(world: StoneMatchWorld, spare: number, emit: Tell): void {
  const { board, random } = world;
  const points = spare * (SPARE_POINTS + STONE_POINTS * Math.round(world.score / world.moves / STONE_POINTS));
  const plain = board.cells.filter((cell) => board.stones[cell] && board.stones[cell] <= KIND);
  const lit = random.shuffle(plain).slice(0, Math.min(spare, MOST_LIT));
  lit.forEach((cell, index) => {
    board.stones[cell] |= index % 2 ? COLUMN : ROW;
    emit?.({ type: 'light', cell, stone: board.stones[cell], share: (index + 1) / lit.length });
  });
  world.score += points;
  emit?.({ type: 'bonus', points });
  if (lit.length) cascadeFrom(world, findWave(board, true, 0, 0, 0, lit), emit);
}
