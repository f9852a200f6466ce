import { Store, browserStorage, type Shape } from '../../kit/widget/index.js';
import { randomId } from '../../kit/widget/server/index.js';

interface Kept {
  readonly format: 1;
  /** The secret by which the server knows this browser's seats. */
  player: string;
  name: string;
}

const shape: Shape<Kept> = {
  empty: () => ({ format: 1, player: '', name: '' }),
  isSound: ({ player, name }) => typeof player === 'string' && typeof name === 'string',
};

/** Who the visitor is, in every room and tab of a site. Nothing is stored until they enter a room. */
export class Identity {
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
}
