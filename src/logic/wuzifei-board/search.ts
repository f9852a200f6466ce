import { PIECES, QUIET_LIMIT, countPoints, type Move, type Position } from './board.js';
import { evaluate } from './evaluation.js';
import { MAX_MOVES, MAX_PLY, MoveStack, endsOf } from './move-stack.js';
import { seen } from './patterns.js';

/** A win in n plies scores `WIN - n`. */
export const WIN = 30_000;
const DECIDED = WIN - 1000;

/** Nodes between two chances to pause: well under a millisecond. */
const STEP = 128;
/** A power of two. A ply limit that is further off than this is beyond the search's reach. */
const NEAR_LIMIT = 32;
const LOWER_BOUND = 1;
const UPPER_BOUND = 2;

/** What makes a player less than perfect, or less than predictable. */
export interface Temper {
  /** The landing points on which it overlooks captures, its own and its opponent's. */
  readonly blindSpots: number;
  /** The landing points that it will not consider for this move. */
  readonly shunned: number;
  /** How far its judgement of a position may stray, and a number that decides which way. */
  readonly whim: number;
  readonly salt: number;
}

const hashOf = (own: number, foe: number) =>
  Math.imul(Math.imul(own, 0x9e3779b1) ^ (own >> 11) ^ foe, 0x85ebca6b) >>> 8;

/** An alpha-beta search of one position, which its caller can pause between steps or abandon. */
export class Search {
  nodes = 0;
  /** The best move so far. */
  best: Move | undefined;
  #pauseAt = STEP;
  readonly #temper: Temper;
  /** Four numbers an entry: both sides' pieces, the score, and the move, depth and bound together. */
  readonly #table: Int32Array;
  /** The positions that a return to counts as a draw, then the line being searched, two masks a ply. */
  readonly #path: Int32Array;
  readonly #root: number;
  readonly #pliesLeft: number;
  /** The bits of a ply that tell table entries apart: whose turn it is, and near a ply limit how long is left. */
  readonly #plyMask: number;
  /** How many positions on the path share a hash, so that the path is seldom read. */
  readonly #onPath = new Uint16Array(4096);
  readonly #moves = new MoveStack();

  /** `earlier` has an item for each earlier ply, oldest first: its position if a return to it is to count as a draw. */
  constructor(earlier: readonly (Position | undefined)[], pliesLeft: number, tableBits: number, temper: Temper) {
    this.#pliesLeft = pliesLeft;
    this.#plyMask = pliesLeft < NEAR_LIMIT ? NEAR_LIMIT - 1 : 1;
    this.#temper = temper;
    this.#table = new Int32Array(4 << tableBits);
    this.#root = earlier.length;
    this.#path = new Int32Array(2 * (earlier.length + MAX_PLY));
    earlier.forEach((position, index) => {
      if (!position) return;
      this.#path.set([position.own, position.foe], 2 * index);
      this.#onPath[hashOf(position.own, position.foe) & 4095]++;
    });
  }

  /** The value of a position for the side to move, `quiet` plies after the last capture. */
  *explore(
    own: number,
    foe: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    quiet: number,
  ): Generator<undefined, number> {
    if (++this.nodes >= this.#pauseAt) {
      this.#pauseAt = this.nodes + STEP;
      yield;
    }
    const table = this.#table;
    const hash = hashOf(own, foe);
    const when = ply & this.#plyMask;
    const entry = ((hash ^ (hash >> 12) ^ (when << 3)) * 4) & (table.length - 1);
    const known = table[entry] === own && table[entry + 1] === (foe | (when << 25)) ? table[entry + 3] : 0;
    const favourite = (known & 0xffff) >> 2;
    const scouting = beta - alpha === 1;
    if (scouting && known >> 16 >= depth && quiet + depth < QUIET_LIMIT) {
      const score = shiftWin(table[entry + 2], -ply);
      if (known & (score >= beta ? LOWER_BOUND : UPPER_BOUND)) return score;
    }

    const standing = this.#judge(own, foe, quiet);
    if (!seen.reach) return ply - WIN;
    if (alpha >= WIN - ply - 1) return alpha;
    if (scouting && depth <= 3 && beta > -DECIDED && standing - 40 - 50 * depth >= beta) return standing;

    const first = ply * MAX_MOVES;
    const noticed = seen.reach & ~(seen.captures & this.#temper.blindSpots) & ~(ply ? 0 : this.#temper.shunned);
    const moves = this.#moves;
    const end = moves.list(own, foe, ply, noticed || seen.reach, favourite);
    let best = -WIN;
    let bestSlide = 0;
    let bound = UPPER_BOUND;
    this.#path[2 * (this.#root + ply)] = own;
    this.#path[2 * (this.#root + ply) + 1] = foe;
    this.#onPath[hash & 4095]++;

    for (let index = first; index < end && alpha < beta; index++) {
      moves.bringForward(index, end);
      const slide = moves.slides[index];
      const taken = moves.takes[index];
      const tried = index - first;
      const nextOwn = foe ^ taken;
      const nextFoe = own ^ endsOf(slide) ^ taken;
      const nextQuiet = taken ? 0 : quiet + 1;
      let score = 0;
      if (!this.#repeats(nextOwn, nextFoe, ply + 1)) {
        // A late quiet move gets a shallow look, and any but the first a narrow one, until it shows promise.
        const full = end - first === 1 && ply < MAX_PLY / 2 ? depth : depth - 1;
        let look =
          taken || tried < 2 || depth < 2 ? full : full - (((32 - Math.clz32(tried)) * (32 - Math.clz32(depth))) >> 2);
        let limit = tried ? alpha + 1 : beta;
        for (;;) {
          score = -(look > 0 && nextQuiet < QUIET_LIMIT && ply + 1 < this.#pliesLeft
            ? yield* this.explore(nextOwn, nextFoe, look, -limit, -alpha, ply + 1, nextQuiet)
            : this.#playOutCaptures(nextOwn, nextFoe, -limit, -alpha, ply + 1, nextQuiet));
          if (score <= alpha) break;
          if (look < full) look = full;
          else if (limit < beta && score < beta) limit = beta;
          else break;
        }
      }
      best = Math.max(best, score);
      if (score > alpha) {
        alpha = score;
        bestSlide = slide;
        bound = score < beta ? LOWER_BOUND | UPPER_BOUND : LOWER_BOUND;
        if (!ply) this.best = { from: (slide >> 5) & 31, to: slide & 31, taken };
      }
      if (!taken) moves.remember(slide, ply, depth, score >= beta);
    }

    this.#onPath[hash & 4095]--;
    table[entry] = own;
    table[entry + 1] = foe | (when << 25);
    table[entry + 2] = shiftWin(best, ply);
    table[entry + 3] = (depth << 16) | ((bestSlide || favourite) << 2) | bound;
    return best;
  }

  /** Plays out the captures on offer, so that no position is judged in the middle of an exchange. */
  #playOutCaptures(
    own: number,
    foe: number,
    alpha: number,
    beta: number,
    ply: number,
    quiet: number,
    exchanges = 0,
  ): number {
    this.nodes++;
    let best = this.#judge(own, foe, quiet);
    if (!seen.reach) return ply - WIN;
    if (quiet >= QUIET_LIMIT) return 0;
    if (ply === this.#pliesLeft) return Math.sign(countPoints(own) - PIECES / 2) * (WIN - ply);
    // Captures can answer one another for ever, as no piece leaves the board.
    if (best >= beta || !seen.captures || exchanges > 5) return best;
    const moves = this.#moves;
    const end = moves.list(own, foe, ply, seen.captures & ~this.#temper.blindSpots, 0);
    for (let index = ply * MAX_MOVES; index < end && best < beta; index++) {
      moves.bringForward(index, end);
      const slide = moves.slides[index];
      const taken = moves.takes[index];
      const moved = own ^ endsOf(slide) ^ taken;
      if (taken)
        best = Math.max(
          best,
          -this.#playOutCaptures(foe ^ taken, moved, -beta, -Math.max(alpha, best), ply + 1, 0, exchanges + 1),
        );
    }
    return best;
  }

  /** An advantage fades as the draw for no progress nears, which urges the side that holds it to capture. */
  #judge(own: number, foe: number, quiet: number): number {
    const { whim, salt } = this.#temper;
    const stray = whim && (hashOf(own ^ salt, foe) * whim) >> 24;
    return ((evaluate(own, foe) * (256 - quiet)) >> 8) + stray;
  }

  #repeats(own: number, foe: number, ply: number): boolean {
    if (!this.#onPath[hashOf(own, foe) & 4095]) return false;
    for (let index = 2 * (this.#root + ply - 4); index >= 0; index -= 4) {
      if (this.#path[index] === own && this.#path[index + 1] === foe) return true;
    }
    return false;
  }
}

/** The table counts a win's plies from its own position, and the search from the root. */
function shiftWin(score: number, plies: number): number {
  return score > DECIDED ? score + plies : score < -DECIDED ? score - plies : score;
}
