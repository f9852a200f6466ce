import { CRATE, CRATE_HIT, FROST, KIND, besides, type Board } from './board.js';
import type { Goal } from './goals.js';
import type { Wave } from './wave.js';

/** A step towards a goal, and the cell that it came from. */
export type Gain = readonly [goal: string, cell: number];

/** What a wave does besides taking stones. */
export interface Damage {
  /** Each cell whose frost or crate it wore down, and the tile that is left there. */
  readonly worn: (readonly [cell: number, tile: number])[];
  /** The cells of the crates that it broke. */
  readonly opened: number[];
  readonly gains: Gain[];
}

/** Wears down the frost under a wave and the crates that it touches, each by one. The stones are still in place. */
export function wearTiles({ stones, tiles }: Board, { cells, matched, struck }: Wave): Damage {
  const damage: Damage = { worn: [], opened: [], gains: [] };
  for (const cell of cells) {
    damage.gains.push([`stone-${stones[cell] & KIND}`, cell]);
    if (!(tiles[cell] & FROST)) continue;
    damage.worn.push([cell, --tiles[cell]]);
    damage.gains.push(['frost', cell]);
  }
  for (const cell of new Set([...cells.slice(0, matched).flatMap(besides), ...struck])) {
    if (!(tiles[cell] & CRATE)) continue;
    damage.worn.push([cell, (tiles[cell] -= CRATE_HIT)]);
    if (tiles[cell]) continue;
    damage.opened.push(cell);
    damage.gains.push(['crates', cell]);
  }
  return damage;
}

export const isMet = ({ needed, done }: Goal): boolean => done >= needed;

/** Counts gains towards the goals, and returns those that were still needed. */
export function tally(goals: Goal[], gains: readonly Gain[]): Gain[] {
  return gains.filter(([name]) => {
    const index = goals.findIndex((each) => each.goal === name && !isMet(each));
    if (index >= 0) goals[index] = { ...goals[index], done: goals[index].done + 1 };
    return index >= 0;
  });
}

/** The goals, with the score counted towards its own. */
export const withScore = (goals: readonly Goal[], score: number): Goal[] =>
  goals.map((each) => ({ ...each, done: each.goal === 'score' ? Math.min(score, each.needed) : each.done }));

/** For a win. */
export const starsFor = (score: number, thresholds: readonly number[] | null): number =>
  1 + (thresholds?.filter((threshold) => score >= threshold).length ?? 0);
