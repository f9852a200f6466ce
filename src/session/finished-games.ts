import { leadOf } from '../logic/core/compare.js';
import { isObject, type GameRecord } from '../logic/core/record.js';
import type { GameTypes, Result } from '../logic/core/rules.js';
import type { Dealt } from './dealer.js';
import { unstored, type Keeper, type Shape } from './store.js';

/** A game that the visitor has played to its end, and that counted. */
export interface FinishedGame<G extends GameTypes = GameTypes> {
  readonly result: Result<G>;
  readonly record: GameRecord<G> | null;
  /** The date whose game it was, if it was a daily one. */
  readonly day: string | null;
  readonly deal: Dealt | null;
}

/** What one set-up's games of one day have come to. */
interface Entry {
  readonly slot: string;
  /** The date that they counted on under `daily` or `tries`. */
  readonly countedOn?: string;
  /** When the last one ended, in milliseconds. */
  readonly at: number;
  readonly last: FinishedGame;
  /** Left out where it is the last. */
  readonly best?: FinishedGame;
}

export interface StoredFinished {
  readonly format: 1;
  /** The latest first. */
  entries: Entry[];
}

export const finishedShape: Shape<StoredFinished> = {
  empty: () => ({ format: 1, entries: [] }),
  isSound: ({ entries }) => entries.every(({ last, best = last }) => isObject(last.result) && isObject(best.result)),
};

const MOST_ENTRIES = 8;
/** How long a dealt game that belongs to no date is kept. */
const KEPT_MS = 24 * 60 * 60 * 1000;

const kindOf = ({ slot, countedOn, last }: Entry) => JSON.stringify([slot, countedOn, last.day, last.record?.options]);

/** The visitor's last finished game, and the best of its day. One that cost a try or a deal comes back after a reload. */
export class FinishedGames {
  #last: FinishedGame | null = null;
  #best: FinishedGame | null = null;
  readonly #unstored = unstored(finishedShape);
  #store = this.#unstored;
  #slot = '';
  /** Entries up to this time have been taken up or made here. */
  #knownAt = 0;
  readonly #now: () => number;
  readonly #today: () => string | undefined;

  constructor(now: () => number, today: () => string | undefined) {
    this.#now = now;
    this.#today = today;
  }

  /** Null until there is one, and after a reset or a change of rules. */
  get last(): FinishedGame | null {
    return this.#last;
  }

  /** Null where games belong to no day. */
  get best(): FinishedGame | null {
    return this.#best;
  }

  /** Turns to another set-up. `saved` gives today's last game where the save alone holds it. */
  open(store: Keeper<StoredFinished> | undefined, slot: string, saved: () => FinishedGame | undefined): void {
    this.#store = store ?? this.#unstored;
    this.#slot = slot;
    this.#last = this.#best = null;
    this.#knownAt = 0;
    this.catchUp();
    this.#last ??= this.#best = saved() ?? null;
  }

  /** Takes up a game that has ended in another tab. */
  catchUp(): void {
    const today = this.#today();
    const entry = this.#entries.find(({ slot, countedOn }) => slot === this.#slot && countedOn === today);
    if (entry && entry.at > this.#knownAt && (today || this.#now() - entry.at < KEPT_MS)) this.#takeUp(entry);
  }

  /** For a game that did not end here, and so is not stored. */
  setLast(game: FinishedGame | null): void {
    this.#last = game;
  }

  add(last: FinishedGame, countedOn: string | undefined): void {
    this.#last = last;
    if (!countedOn && !last.deal) return;
    const entry: Entry = { slot: this.#slot, countedOn, at: this.#now(), last };
    const isAlike = (other: Entry) => kindOf(other) === kindOf(entry);
    this.#store.change((stored) => {
      const earlier = countedOn || last.day ? stored.entries.find(isAlike) : undefined;
      const rival = earlier?.best ?? earlier?.last;
      const best = rival && leadOf(last.result, rival.result) <= 0 ? rival : undefined;
      const others = stored.entries.filter((other) => !isAlike(other) && entry.at - other.at < 2 * KEPT_MS);
      stored.entries = [{ ...entry, best }, ...others].slice(0, MOST_ENTRIES);
    });
    this.#takeUp(this.#entries[0]);
  }

  get #entries(): Entry[] {
    return this.#store.latest.entries;
  }

  #takeUp({ countedOn, at, last, best = last }: Entry): void {
    this.#last = last;
    this.#best = countedOn || last.day ? best : null;
    this.#knownAt = at;
  }
}
