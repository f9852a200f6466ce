import { LINES, countPoints, landings, maskOf, pointsOf, routes } from './board.js';

/** Each corner's triangle: along its two edges, then the inner point. */
const CORNERS = [
  [2, 1, 0, 5, 10, 6],
  [2, 3, 4, 9, 14, 8],
  [22, 21, 20, 15, 10, 16],
  [22, 23, 24, 19, 14, 18],
];

/** The groups of points whose contents the evaluation weighs. Those of one kind are images of one another. */
const SHAPES = [...LINES, ...CORNERS];
const SHAPE_KINDS = '01210012103344445555';

/** A shape's contents are a number in base 3, its code. Three codes of 10 bits share a word. */
const WORDS = 7;
const CODES = 1024;
const FIELDS = 5;

/** The features that count something come first, with room for every count and either side to move. */
const COUNTS = 7;
const COUNT_SLOTS = 32;

/** A point beside the board, from which a piece can arrive on a line without leaving that line. */
const ELSEWHERE = 25;

/** For each third of the board and each set of its points, what they add to every code. */
let digits: Int32Array;

/** For each shape and code: its weight's slot, then for either side where it can land, and where landing captures. */
let patterns: Int32Array;

const slots = new Map<string, number>();
let learned = 0;

function describe(own: number, foe: number, line: number): [reach: number, targets: number] {
  let reach = 0;
  let targets = 0;
  for (const from of [...pointsOf(own), ELSEWHERE]) {
    const open = line & (from === ELSEWHERE ? ~(own | foe) : landings(from, own | foe));
    if (from !== ELSEWHERE) reach |= open;
    for (const to of pointsOf(open)) if (routes({ own, foe, turn: 'white' }, from, to)[0].taken) targets |= 1 << to;
  }
  return [reach, targets];
}

function learn(shape: number, code: number): void {
  const points = SHAPES[shape];
  const cells = [...code.toString(3).padStart(points.length, '0')];
  const mirrored = [...cells.slice(0, 5).reverse(), ...cells.slice(5)];
  const name = SHAPE_KINDS[shape] + [cells.join(''), mirrored.join('')].sort()[0];
  const slot = slots.get(name) ?? COUNTS * COUNT_SLOTS + slots.size;
  const [strong, weak] = ['1', '2'].map((side) => maskOf(points.filter((_, index) => cells[index] === side)));
  const line = shape < LINES.length ? maskOf(points) : 0;
  slots.set(name, slot);
  patterns.set(
    [slot, ...describe(strong, weak, line), ...describe(weak, strong, line)],
    (shape * CODES + code) * FIELDS,
  );
}

/** Fills the tables from the rules, a little at each step. They are shared, and filled once. */
export function* learnPatterns(): Generator<undefined, void> {
  digits ??= new Int32Array(3 * 512 * 8);
  patterns ??= new Int32Array(SHAPES.length * CODES * FIELDS);
  while (learned < SHAPES.length * CODES) {
    const shape = Math.floor(learned / CODES);
    const code = learned++ % CODES;
    const points = SHAPES[shape];
    if (code.toString(3).length <= points.length) learn(shape, code);
    for (let third = 0; third < 3 && code < 512; third++) {
      const digit = points.reduce((sum, point) => 3 * sum + (((code << (9 * third)) >> point) & 1), 0);
      digits[(third * 512 + code) * 8 + Math.floor(shape / 3)] |= digit << (10 * (shape % 3));
    }
    if (code % 32 === 0) yield;
  }
}

/** What `survey` last saw. */
export const seen = {
  /** The slots of the weights that apply. */
  features: new Int32Array(SHAPES.length + COUNTS),
  /** The points where the side to move can land. */
  reach: 0,
  /** Those of them where it can capture. */
  captures: 0,
};

/** Looks at a position from the side with more pieces. `turn` is 1 if that side is to move, else 0. */
export function survey(strong: number, weak: number, turn: number): void {
  const { features } = seen;
  let strongReach = 0;
  let strongTargets = 0;
  let weakReach = 0;
  let weakTargets = 0;
  for (let word = 0, shape = 0; word < WORDS; word++) {
    let codes = digitsOf(strong, word) + 2 * digitsOf(weak, word);
    for (let lane = 0; lane < 3 && shape < SHAPES.length; lane++, codes >>= 10) {
      const entry = (shape * CODES + (codes & (CODES - 1))) * FIELDS;
      features[COUNTS + shape++] = patterns[entry];
      strongReach |= patterns[entry + 1];
      strongTargets |= patterns[entry + 2];
      weakReach |= patterns[entry + 3];
      weakTargets |= patterns[entry + 4];
    }
  }
  count(0, strong, turn);
  count(1, strongReach, turn);
  count(2, weakReach, turn);
  count(3, weakReach & ~strongReach, turn);
  count(4, weakReach & strongTargets, turn);
  count(5, weakTargets, turn);
  count(6, turn ? weakReach & weakTargets : strongReach & strongTargets, turn);
  seen.reach = turn ? strongReach : weakReach;
  seen.captures = seen.reach & (turn ? strongTargets : weakTargets);
}

function digitsOf(mask: number, word: number): number {
  return (
    digits[(mask & 511) * 8 + word] +
    digits[(512 + ((mask >> 9) & 511)) * 8 + word] +
    digits[(1024 + (mask >> 18)) * 8 + word]
  );
}

/** A side reaches at most the 15 empty points, so every count fits. */
function count(feature: number, mask: number, turn: number): void {
  seen.features[feature] = feature * COUNT_SLOTS + 16 * turn + countPoints(mask);
}
