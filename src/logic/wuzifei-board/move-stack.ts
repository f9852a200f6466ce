import { countPoints, landings, lowestPoint, routes } from './board.js';
import { seen } from './patterns.js';

export const MAX_PLY = 120;
export const MAX_MOVES = 128;

/** The mask of the two points that a slide joins. */
export const endsOf = (slide: number) => (1 << ((slide >> 5) & 31)) | (1 << (slide & 31));

/** The moves at each ply of a search, and what it has learned about which to try first. */
export class MoveStack {
  /** For each ply, its moves: `1024 * route + 32 * from + to`, what each takes, and how promising it looks. */
  readonly slides = new Int32Array(MAX_PLY * MAX_MOVES);
  readonly takes = new Int32Array(MAX_PLY * MAX_MOVES);
  readonly #ranks = new Int32Array(MAX_PLY * MAX_MOVES);
  readonly #killers = new Int32Array(MAX_PLY);
  readonly #merits = new Int32Array(2048);

  /** Lists the moves onto `wanted` points for the position just judged, and returns where the list ends. */
  list(own: number, foe: number, ply: number, wanted: number, favourite: number): number {
    const { captures } = seen;
    let end = ply * MAX_MOVES;
    for (let pieces = own; pieces; pieces &= pieces - 1) {
      const from = lowestPoint(pieces);
      for (let open = landings(from, own | foe) & wanted; open; open &= open - 1) {
        const to = lowestPoint(open);
        const ways = (captures >> to) & 1 ? routes({ own, foe, turn: 'white' }, from, to) : undefined;
        for (let way = 0; way < (ways?.length ?? 1); way++) {
          const slide = 1024 * way + 32 * from + to;
          const taken = ways ? ways[way].taken : 0;
          const urgency =
            slide === favourite ? 8 : taken ? 2 * countPoints(taken) : slide === this.#killers[ply] ? 1 : 0;
          this.slides[end] = slide;
          this.takes[end] = taken;
          this.#ranks[end++] = (urgency << 16) + this.#merits[(ply & 1) * 1024 + (slide & 1023)];
        }
      }
    }
    return end;
  }

  /** Puts the most promising of the moves from `index` on at `index`. */
  bringForward(index: number, end: number): void {
    const ranks = this.#ranks;
    let top = index;
    for (let other = index + 1; other < end; other++) if (ranks[other] > ranks[top]) top = other;
    swap(ranks, index, top);
    swap(this.slides, index, top);
    swap(this.takes, index, top);
  }

  /** Notes whether a quiet move refuted the one before it. */
  remember(slide: number, ply: number, depth: number, refuted: boolean): void {
    const merit = (ply & 1) * 1024 + slide;
    const weight = Math.min(depth * depth, 64);
    this.#merits[merit] += weight * (refuted ? 32 : -4) - ((this.#merits[merit] * weight) >> 9);
    if (refuted) this.#killers[ply] = slide;
  }
}

function swap(items: Int32Array, first: number, second: number): void {
  const kept = items[first];
  items[first] = items[second];
  items[second] = kept;
}
