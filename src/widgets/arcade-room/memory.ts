import { Store, browserStorage, isObject, withLatest, type Shape } from '../../kit/widget/index.js';
import type { Unconfirmed } from '../../kit/widget/live/index.js';
import { randomId } from '../../kit/widget/server/index.js';

/** Moves are kept for so many seats. Those of a room that is never opened again give way. */
const MOST_SEATS = 8;

interface Kept {
  readonly format: 1;
  /** The secret by which the server knows this browser's seats. */
  player: string;
  name: string;
  /** By the room's id and the seat's. */
  unconfirmed: Record<string, Unconfirmed>;
}

const isStep = (step: unknown) => Array.isArray(step) && Number.isInteger(step[0]) && typeof step[1] === 'string';

const areMoves = (moves: Unconfirmed) =>
  Number.isInteger(moves?.from) && Array.isArray(moves.steps) && moves.steps.every(isStep);

const shape: Shape<Kept> = {
  empty: () => ({ format: 1, player: '', name: '', unconfirmed: {} }),
  isSound: ({ player, name, unconfirmed }) =>
    typeof player === 'string' &&
    typeof name === 'string' &&
    isObject(unconfirmed) &&
    Object.values(unconfirmed).every(areMoves),
};

/** What a browser keeps for every room and tab of a site. Nothing is stored until the visitor enters a room. */
export class Memory {
  readonly #store: Store<Kept>;

  constructor(onProblem: ConstructorParameters<typeof Store>[3]) {
    this.#store = new Store('arcade-elements:arcade-room', shape, browserStorage, onProblem);
  }

  get player(): string {
    const id = randomId();
    if (!this.#store.latest.player) this.#store.change((kept) => (kept.player ||= id));
    return this.#store.latest.player;
  }

  get name(): string {
    return this.#store.latest.name;
  }

  set name(name: string) {
    this.#store.change((kept) => (kept.name = name));
  }

  /** For the next page that plays from this seat. */
  keepMoves(seat: string, moves: Unconfirmed): void {
    this.#store.change((kept) => (kept.unconfirmed = withLatest(kept.unconfirmed, seat, moves, MOST_SEATS)));
  }

  takeMoves(seat: string): Unconfirmed | undefined {
    const moves = this.#store.latest.unconfirmed[seat];
    if (moves) this.#store.change((kept) => Reflect.deleteProperty(kept.unconfirmed, seat));
    return moves;
  }
}
