import { PIECES, countPoints } from './board.js';
import { seen, survey } from './patterns.js';
import { WEIGHTS, ZERO } from './weights.js';

const weights = Int8Array.from(WEIGHTS, (letter) => letter.charCodeAt(0) - ZERO);

/** Below this promise, a lead in pieces is all but sure to be a draw. */
const DRAWN = -24;

/** How soon the stronger side should win, as fitted: around zero, a win and a draw are as likely. */
function promise(strong: number, weak: number, turn: number): number {
  survey(strong, weak, turn);
  const { features } = seen;
  let sum = 0;
  for (let index = 0; index < features.length; index++) sum += weights[features[index]];
  return sum;
}

/** A lead is always worth more than level pieces, however drawn it looks. */
function worth(lead: number): number {
  return 64 + (lead > DRAWN ? 8 * (lead - DRAWN) : lead - DRAWN);
}

/** The value of a position for the side to move. It leaves that side's reach and captures in `seen`. */
export function evaluate(own: number, foe: number): number {
  const pieces = countPoints(own);
  if (pieces === PIECES / 2) return -promise(foe, own, 0) + promise(own, foe, 1);
  return pieces > PIECES / 2 ? worth(promise(own, foe, 1)) : -worth(promise(foe, own, 0));
}
