import { leadOf } from '../logic/core/compare.js';
import { isObject } from '../logic/core/record.js';
import type { Change, Feature, OptionChange } from './feature.js';
import type { Game } from './game.js';
import { asFinished, type FinishedGame, type LastGame } from './last-game.js';
import type { SavedData } from './saved-data.js';
import type { Setup } from './setup.js';
import { unstored, type Shape } from './store.js';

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

interface StoredFinished {
  readonly format: 1;
  /** The latest first. */
  entries: Entry[];
}

const finishedShape: Shape<StoredFinished> = {
  empty: () => ({ format: 1, entries: [] }),
  isSound: ({ entries }) => entries.every(({ last, best = last }) => isObject(last.result) && isObject(best.result)),
};

const MOST_ENTRIES = 8;
/** How long a dealt game that belongs to no date is kept. */
const KEPT_MS = 24 * 60 * 60 * 1000;

const seriesOf = ({ slot, countedOn, last }: Entry) =>
  JSON.stringify([slot, countedOn, last.day, last.record?.options]);

interface Needs {
  readonly lastGame: Pick<LastGame, 'value'>;
  now(): number;
  today(): string | undefined;
  setup(): Setup;
  data(): Pick<SavedData, 'open'> | undefined;
  /** The saved game that ended on a day, for where the save alone holds it. */
  savedOn(day: string): Game | undefined;
}

/** Keeps the last and the best of the games that cost a try or a deal, so that they come back after a reload. */
export class FinishedGames implements Feature {
  /** The best game of the last one's day. Null where games belong to no day. */
  best: FinishedGame | null = null;
  readonly #needs: Needs;
  readonly #unstored = unstored(finishedShape);
  /** Apart from the rest of the data, which is written at every move. */
  #store = this.#unstored;
  #slot = '';
  /** Entries up to this time have been taken up or made here. */
  #knownAt = 0;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  configure({ settings, conflicts, isMoved }: OptionChange): boolean {
    if (!conflicts && !isMoved) return false;
    const { lastGame, today, setup, data, savedOn } = this.#needs;
    this.#store = data()?.open('finished:', finishedShape) ?? this.#unstored;
    this.#slot = setup().slotName();
    this.best = null;
    this.#knownAt = 0;
    this.catchUp();
    const day = today();
    const saved = !lastGame.value && day && savedOn(day);
    if (saved) lastGame.value = this.best = asFinished(saved, settings.daily);
    return false;
  }

  committed(change: Change, { isCounted, day, deal }: Game): void {
    // A new dealer may go by another day.
    if (change === 'options') this.catchUp();
    if (change === 'end' && isCounted && (day || deal)) this.#add(this.#needs.lastGame.value as FinishedGame, day);
  }

  /** Takes up a game that has ended in another tab. */
  catchUp(): void {
    const today = this.#needs.today();
    const entry = this.#entries.find(({ slot, countedOn }) => slot === this.#slot && countedOn === today);
    if (entry && entry.at > this.#knownAt && (today || this.#needs.now() - entry.at < KEPT_MS)) this.#takeUp(entry);
  }

  #add(last: FinishedGame, countedOn: string | undefined): void {
    const entry: Entry = { slot: this.#slot, countedOn, at: this.#needs.now(), last };
    const isAlike = (other: Entry) => seriesOf(other) === seriesOf(entry);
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
    this.#needs.lastGame.value = last;
    this.best = countedOn || last.day ? best : null;
    this.#knownAt = at;
  }
}
