import { COLUMNS, FULL, SPUN_T, findSlot, measure, place, slotRow, type Field } from './field.js';

/** Whole numbers, so that every engine adds them alike. They are part of the rules: a change needs a new revision. */
export const WEIGHTS = {
  hole: -330,
  cover: -22,
  edge: -14,
  bump: -14,
  steep: -6,
  height: -16,
  high: -22,
  well: 45,
  slot: [40, 130, 300],
  attack: 90,
  chain: 90,
  burn: -130,
  wastedT: -130,
};

/** From this height each further row costs more than the last. */
const SAFE_HEIGHT = 9;

const heights = new Int32Array(COLUMNS);

const BITS = Uint8Array.from({ length: 1 << (COLUMNS + 1) }, (_, word) => word.toString(2).replaceAll('0', '').length);

/** Holes, the bricks above them, and every change between brick and gap along a row. */
function flaws(field: Field, top: number): number {
  let value = 0;
  let roof = 0;
  for (let y = top - 1; y >= 0; y--) {
    const row = field[y];
    value += WEIGHTS.edge * (BITS[((row << 1) | 1) ^ (row | (FULL + 1))] - 2);
    for (let holes = roof & ~row; holes; holes &= holes - 1) {
      const x = 31 - Math.clz32(holes & -holes);
      value +=
        ((field[y + 1] >> x) & 1 ? WEIGHTS.hole : WEIGHTS.hole >> 2) + WEIGHTS.cover * Math.min(6, heights[x] - y - 1);
    }
    roof |= row;
  }
  return value;
}

/** The stack should be level, but for one shaft with rows ready beside it. */
function surface(field: Field, isAmbitious: boolean): number {
  let shaft = 0;
  for (let x = 1; x < COLUMNS; x++) if (heights[x] <= heights[shaft]) shaft = x;
  let ready = 0;
  while (ready < 4 && (field[heights[shaft] + ready] | (1 << shaft)) === FULL) ready++;
  let value = isAmbitious ? WEIGHTS.well * ready : 0;
  for (let x = 0, last = -1; x < COLUMNS; x++) {
    if (x === shaft && isAmbitious) continue;
    const step = last < 0 ? 0 : Math.abs(heights[x] - last);
    value += WEIGHTS.bump * step + WEIGHTS.steep * step * step;
    last = heights[x];
  }
  return value;
}

/** How good a stack is to play on, with so many lines waiting to rise under it. It may change the field. */
export function judge(field: Field, incoming: number, isAmbitious: boolean, hasT: boolean): number {
  let top = measure(field, heights);
  const excess = Math.max(0, top + incoming - SAFE_HEIGHT);
  let value = WEIGHTS.height * top + WEIGHTS.high * excess * excess;
  const slot = hasT && findSlot(field, heights);
  if (slot) {
    // Judged as the spin will leave it, so that the slot's roof does not count as a hole.
    value += WEIGHTS.slot[place(field, SPUN_T, slot - 1, slotRow(heights, slot))];
    top = measure(field, heights);
  }
  return value + flaws(field, top) + surface(field, isAmbitious);
}
