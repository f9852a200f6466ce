import type { Random } from '../core/random.js';
import { TICKS_PER_SECOND } from '../core/rules.js';
import { KINDS, type Kind, type Shape, type Spin } from './pieces.js';
import { classicTurn, superTurn, type Turn } from './turning.js';

/** What a locked piece achieved. */
export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  /** How many pieces in a row cleared lines just before this one. Always 0 in classic. */
  readonly combo: number;
  /** Four lines or a spin that follows another, with no plain clear between. Never in classic. */
  readonly backToBack: boolean;
  /** The well is left empty. */
  readonly perfect: boolean;
}

/** All that tells the rule sets apart. */
export interface RuleSet {
  readonly previews: number;
  readonly hasHold: boolean;
  /** Whether combos and back-to-back clears are counted. */
  readonly hasStreaks: boolean;
  readonly linesPerLevel: number;
  /** Ticks on the ground before a piece locks. With 0, the first blocked fall step locks it. */
  readonly lockDelay: number;
  /** Rows that a new piece falls at once, where it can. */
  readonly entryFall: number;
  /** Points for each row of a soft drop; a hard drop earns twice as many. */
  readonly dropPoints: number;
  /** Whether one brick locked above the top loses, rather than a whole piece. */
  readonly hasLid: boolean;
  readonly turn: Turn;
  drawPieces(random: Random): Shape[];
  ticksPerRow(level: number): number;
  points(clear: Clear, level: number, columns: number): number;
  /** The lines that a clear is worth against an opponent. */
  attack(clear: Clear): number;
}

/** The five shapes, each with its mirror image. */
const MIRRORS: Kind[][] = [
  ['O', 'O'],
  ['L', 'J'],
  ['T', 'T'],
  ['S', 'Z'],
  ['I', 'I'],
];

const classic: RuleSet = {
  previews: 1,
  hasHold: false,
  hasStreaks: false,
  linesPerLevel: 5,
  lockDelay: 0,
  entryFall: 0,
  dropPoints: 0,
  hasLid: true,
  turn: classicTurn,
  drawPieces: (random) => [{ kind: random.pick(random.pick(MIRRORS)), rotation: random.below(4) }],
  ticksPerRow: (level) => (Math.max(100, 800 - 50 * (level - 1)) * TICKS_PER_SECOND) / 1000,
  points: ({ lines }, _level, columns) => lines * columns,
  attack: () => 0,
};

const FASTEST_LEVEL = 20;

/** By the number of lines. */
const CLEAR_POINTS: Record<Spin, number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const PERFECT_BACK_TO_BACK_POINTS = 3200;
const COMBO_POINTS = 50;

/** These are the defaults that Jstris publishes. */
const CLEAR_ATTACK: Record<Spin, number[]> = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1], full: [0, 2, 4, 6] };
const PERFECT_ATTACK = 10;
const COMBO_ATTACK = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

const modern: RuleSet = {
  previews: 5,
  hasHold: true,
  hasStreaks: true,
  linesPerLevel: 10,
  lockDelay: TICKS_PER_SECOND / 2,
  entryFall: 1,
  dropPoints: 1,
  hasLid: false,
  turn: superTurn,
  drawPieces: (random) => random.shuffle([...KINDS]).map((kind) => ({ kind, rotation: 0 })),
  ticksPerRow(level) {
    const steps = Math.min(level, FASTEST_LEVEL) - 1;
    let ticks = TICKS_PER_SECOND;
    // A power by multiplication, which every engine rounds alike.
    for (let step = 0; step < steps; step++) ticks *= 0.8 - 0.007 * steps;
    return ticks;
  },
  points({ lines, spin, combo, backToBack, perfect }, level) {
    const bonus = backToBack && lines === 4 ? PERFECT_BACK_TO_BACK_POINTS : PERFECT_POINTS[lines];
    return level * (CLEAR_POINTS[spin][lines] * (backToBack ? 1.5 : 1) + COMBO_POINTS * combo + (perfect ? bonus : 0));
  },
  attack: ({ lines, spin, combo, backToBack, perfect }) =>
    (perfect ? PERFECT_ATTACK : CLEAR_ATTACK[spin][lines]) +
    Number(backToBack) +
    COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length - 1)],
};

/** Clearing lines must not count against a player, so the fall never quickens. */
const versus: RuleSet = { ...modern, linesPerLevel: Infinity };

export const RULE_SETS = { classic, modern, versus };
