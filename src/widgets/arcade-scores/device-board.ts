import {
  dayAt,
  freshSeed,
  packRecord,
  unpackRecord,
  withLatest,
  type CommonDetails,
  type GameRecord,
  type LinkedGame,
  type Store,
} from '../../kit/widget/index.js';
import type { Kept, KeptScore } from '../../kit/widget/server/index.js';
import { TOP, type Board, type Row } from './board.js';

/** A page whose options keep changing would otherwise fill storage. */
const MOST_LISTS = 64;

/** This device's best games under the options in force. */
export class DeviceBoard implements Board {
  ownId?: string;
  readonly #game: LinkedGame;
  readonly #store: Store<Kept>;
  readonly #onChange: () => void;

  constructor(game: LinkedGame, store: Store<Kept>, onChange: () => void) {
    this.#game = game;
    this.#store = store;
    this.#onChange = onChange;
  }

  get rows(): (Row & KeptScore)[] {
    const list = this.#store.latest.lists[this.#keyOf(this.#game.record)] ?? [];
    const values = list.map(({ measure }) => measure.value);
    return list.map((score) => ({ ...score, rank: values.indexOf(score.measure.value) + 1 }));
  }

  async add({ measure, record }: CommonDetails['game-over']): Promise<void> {
    this.ownId = undefined;
    if (!measure) return;
    const key = this.#keyOf(record);
    const id = (this.ownId = freshSeed());
    const day = this.#game.day ?? dayAt(Date.now());
    const order = measure.lowerIsBetter ? 1 : -1;
    // The score is written before its replay is packed, since the page may be closing.
    this.#store.change((kept) => {
      const list = [...(kept.lists[key] ?? []), { id, day, measure }];
      list.sort((first, second) => order * (first.measure.value - second.measure.value));
      kept.lists = withLatest(kept.lists, key, list.slice(0, TOP), MOST_LISTS);
    });
    this.#onChange();
    const replay = record ? await packRecord(record) : undefined;
    this.#store.change(({ lists }) => Object.assign(lists[key]?.find((score) => score.id === id) ?? {}, { replay }));
  }

  canWatch(): boolean {
    return true;
  }

  recordOf({ id }: Row): Promise<GameRecord> {
    return unpackRecord(this.rows.find((row) => row.id === id)?.replay ?? '');
  }

  #keyOf(record: GameRecord | null): string {
    return JSON.stringify([this.#game.localName, this.#game.persist, record?.options]);
  }
}
