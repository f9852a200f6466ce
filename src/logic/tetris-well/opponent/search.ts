import type { Random } from '../../core/random.js';
import { waitingLines } from '../garbage.js';
import type { Kind } from '../pieces.js';
import { RULE_SETS } from '../rule-sets.js';
import type { Side } from '../types.js';
import { COLUMNS, SPUN_T, STAMPS, emptyField, fieldOf, findSlot, measure, place, slotRow } from './field.js';
import type { Field, Stamp } from './field.js';
import { WEIGHTS, judge } from './judge.js';

export interface Skill {
  /** Pieces looked ahead, and the stacks that are kept from one to the next. */
  readonly depth: number;
  readonly width: number;
  /** It holds pieces, and builds for four lines and for spins. Otherwise it clears what it can. */
  readonly isAmbitious: boolean;
  /** How far it may misjudge a stack. */
  readonly error: number;
}

/** Where a piece is dropped from, and the turn that it then makes, if any. */
export interface Move {
  readonly holds: boolean;
  readonly rotation: number;
  readonly x: number;
  readonly spin?: 'cw' | 'ccw';
}

interface Node {
  readonly field: Field;
  readonly hold: Kind | null;
  /** The place in the queue of the piece to play next. */
  readonly next: number;
  readonly streak: number;
  readonly wasDifficult: boolean;
  readonly incoming: number;
  /** For the clears on the way here. */
  readonly reward: number;
  readonly value: number;
  readonly first?: Move;
}

const TOP = 20;
const scratch = emptyField();
const heights = new Int32Array(COLUMNS);

/** Adds to `best` each way to play one piece that is among the best so far. */
function expand(from: Node, queue: readonly Kind[], holds: boolean, skill: Skill, random: Random, best: Node[]): void {
  const { isAmbitious, width, error } = skill;
  const kind = holds ? (from.hold ?? queue[from.next + 1]) : queue[from.next];
  const hold = holds ? queue[from.next] : from.hold;
  const next = from.next + (holds && !from.hold ? 2 : 1);
  const hasT = isAmbitious && (hold === 'T' || queue.includes('T', next) || kind !== 'T');

  function weigh(stamp: Stamp, x: number, y: number, spin?: Move['spin']): void {
    if (y >= TOP) return;
    scratch.set(from.field);
    const lines = place(scratch, stamp, x, y);
    const isDifficult = lines === 4 || !!spin;
    const backToBack = isDifficult && from.wasDifficult;
    const clear = {
      lines,
      spin: spin ? 'full' : 'none',
      combo: from.streak,
      backToBack,
      perfect: !scratch[0],
    } as const;
    const attack = lines && RULE_SETS.versus.attack(clear);
    const incoming = Math.max(0, from.incoming - attack);
    const wasDifficult = lines ? isDifficult : from.wasDifficult;
    const waste =
      (lines && !isDifficult ? WEIGHTS.burn : 0) + (kind === 'T' && !(spin && lines > 1) ? WEIGHTS.wastedT : 0);
    const reward = from.reward + (isAmbitious ? WEIGHTS.attack * attack + waste : 0);
    const chain = isAmbitious && wasDifficult ? WEIGHTS.chain : 0;
    const value = reward + chain + judge(scratch, incoming, isAmbitious, hasT) + (error && random.below(error));
    if (best.length === width && value <= best[width - 1].value) return;
    // Two orders of the same pieces often make the same stack.
    if (best.some((other) => other.value === value && other.hold === hold)) return;

    const field = from.field.slice();
    place(field, stamp, x, y);
    const entry = spin === 'cw' ? { rotation: 1, x: x + 1 } : { rotation: spin ? 3 : stamp.rotation, x };
    const first = from.first ?? { holds, ...entry, spin };
    best.push({ field, hold, next, streak: lines && from.streak + 1, wasDifficult, incoming, reward, value, first });
    best.sort((one, other) => other.value - one.value).splice(width);
  }

  measure(from.field, heights);
  for (const stamp of STAMPS[kind]) {
    const { floor } = stamp;
    for (let x = 0; x + floor.length <= COLUMNS; x++) {
      let y = 0;
      for (let across = 0; across < floor.length; across++) y = Math.max(y, heights[x + across] - floor[across]);
      weigh(stamp, x, y);
    }
  }
  const slot = kind === 'T' && isAmbitious && findSlot(from.field, heights);
  if (slot) weigh(SPUN_T, slot - 1, slotRow(heights, slot), heights[slot - 1] > heights[slot + 1] ? 'cw' : 'ccw');
}

/** A beam search over the piece in play, hold and the preview. It pauses after each stack, for the next tick. */
export function* search(side: Side, skill: Skill, random: Random): Generator<null, Move | undefined> {
  const { board, piece, hold, streak, wasDifficult, ruleSet } = side;
  const queue = [piece, ...side.queue.slice(0, ruleSet.previews)].map(({ kind }) => kind);
  const incoming = waitingLines(side);
  let beam: Node[] = [{ field: fieldOf(board), hold, next: 0, streak, wasDifficult, incoming, reward: 0, value: 0 }];
  for (let ply = 0; ply < skill.depth; ply++) {
    const best: Node[] = [];
    for (const node of beam) {
      expand(node, queue, false, skill, random, best);
      const canHold = skill.isAmbitious && (ply > 0 || side.canHold) && node.hold !== queue[node.next];
      if (canHold) expand(node, queue, true, skill, random, best);
      yield null;
    }
    if (best.length) beam = best;
  }
  return beam[0].first;
}
