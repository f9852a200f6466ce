/**
 * Fits Wuzifei's evaluation to test/cases/wuzifei-training.tsv.gz and writes src/logic/wuzifei-board/weights.ts.
 *
 *   npx tsx test/tools/fit-wuzifei.ts             fit to every position and write the weights
 *   npx tsx test/tools/fit-wuzifei.ts --held-out  fit to four in five, and report on the rest
 *
 * The model is a sum of weights, one for each feature that `survey` sees. Its sign says whether the side with more pieces wins
 * or only draws, and among wins it grows as the win gets shorter, which gives the search a slope to follow.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { countPoints } from '../../src/logic/wuzifei-board/board.js';
import { readPosition } from '../../src/logic/wuzifei-board/notation.js';
import { learnPatterns, seen, survey } from '../../src/logic/wuzifei-board/patterns.js';

const ROUNDS = 600;
const SHRINKAGE = 3;
/** Stored weights count in sixths of a logit, as letters either side of this one. */
const STEPS_PER_LOGIT = 6;
const ZERO = 'N'.charCodeAt(0);
const LIMITS = ['('.charCodeAt(0) - ZERO, '~'.charCodeAt(0) - ZERO];
/** By the stronger side's pieces. Six against four is where games are decided; beyond that, only speed is at stake. */
const IMPORTANCE = { 6: 1, 7: 0.2, 8: 0.05, 9: 0.02 };
/** The first slots weigh the piece count, and are not shrunk. */
const MATERIAL_SLOTS = 32;

const sigmoid = (logit) => 1 / (1 + Math.exp(-logit));
const sumOf = (weights, { features }) => features.reduce((sum, slot) => sum + weights[slot], 0);

function readSamples() {
  const text = gunzipSync(readFileSync(new URL('../cases/wuzifei-training.tsv.gz', import.meta.url))).toString();
  Array.from(learnPatterns());
  return text
    .trimEnd()
    .split('\n')
    .flatMap((line) => {
      const [position, value, plies] = line.split('\t');
      const { own, foe } = readPosition(position);
      const pieces = Math.max(countPoints(own), countPoints(foe));
      if (pieces === 5) return [];
      if (countPoints(own) === pieces) survey(own, foe, 1);
      else survey(foe, own, 0);
      return {
        features: [...seen.features],
        pieces,
        won: value !== 'draw',
        speed: 3 * Math.log(100 / (Number(plies) + 2)),
      };
    });
}

/** Adam over the whole set. The loss is logistic on win or draw, plus a robust pull of each win toward its speed. */
function fit(samples, size) {
  const [weights, momentum, spread] = [0, 1, 2].map(() => new Float64Array(size));
  for (let round = 1; round <= ROUNDS; round++) {
    const slope = weights.map((weight, slot) => (slot < MATERIAL_SLOTS ? 0.01 : SHRINKAGE) * weight);
    for (const sample of samples) {
      const sum = sumOf(weights, sample);
      const error =
        IMPORTANCE[sample.pieces] *
        (sample.won ? sigmoid(sum) - 1 + Math.tanh((sum - sample.speed) / 2) / 2 : sigmoid(sum));
      for (const slot of sample.features) slope[slot] += error;
    }
    slope.forEach((value, slot) => {
      momentum[slot] += 0.15 * (value - momentum[slot]);
      spread[slot] += 0.01 * (value * value - spread[slot]);
      weights[slot] -=
        (0.15 * (1 - round / ROUNDS) * momentum[slot]) / (Math.sqrt(spread[slot] / (1 - 0.99 ** round)) + 1e-6);
    });
  }
  return weights.map((weight) => Math.max(LIMITS[0], Math.min(LIMITS[1], Math.round(weight * STEPS_PER_LOGIT))));
}

const heldOut = process.argv.includes('--held-out');
const samples = readSamples();
const size = 1 + samples.reduce((most, { features }) => Math.max(most, ...features), 0);
const weights = fit(
  samples.filter((_, index) => !heldOut || index % 5),
  size,
);

const tested = samples.filter(({ pieces }, index) => pieces === 6 && !(heldOut && index % 5));
const right = tested.filter((sample) => sumOf(weights, sample) > 0 === sample.won).length;
const letters = String.fromCharCode(...weights.map((weight) => ZERO + weight));
console.log(`${size} weights, ${gzipSync(letters).length} bytes gzipped`);
console.log(
  `Six against four, ${heldOut ? 'held out' : 'as fitted'}: win or draw told rightly in ${right} of ${tested.length}`,
);

if (!heldOut) {
  const lines = letters.match(/.{1,120}/g).map((line) => `  '${line.replaceAll('\\', '\\\\')}'`);
  const source = `// Written by test/tools/fit-wuzifei.ts.

/** A weight is its letter's code less this. */
export const ZERO = ${ZERO};

/** One letter for each slot in patterns.ts. */
export const WEIGHTS =
${lines.join(' +\n')};
`;
  writeFileSync(new URL('../../src/logic/wuzifei-board/weights.ts', import.meta.url), source);
}
