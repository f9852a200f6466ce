import type { Measure } from '../logic/core/rules.js';
import type { Runner } from '../logic/core/runner.js';
import { dayAt, dayBefore, minutesLeftOfDay } from './calendar.js';
import { optionsKey, type Settings } from './options.js';
import { unstored, withLatest, type Keeper, type Store } from './store.js';
import { keepBest, storedShape, type Stored, type StoredDay } from './stored.js';

/** Enough for a streak, and for elements in unlike time zones that share a key. */
const KEPT_DAYS = 4;
/** Many people may sign in at one browser. */
const KEPT_PLAYERS = 32;

/** A player starts from what was counted in this browser before anyone signed in. */
const daysOf = ({ days, playerDays = {} }: Stored, player: string) =>
  Object.hasOwn(playerDays, player) ? playerDays[player] : days;

const emptyDay = (): StoredDay => ({ tries: 0, best: {}, streak: 0 });

/** What `daily` and `tries` count. Without a store, it lasts for one visit. */
export class Days {
  store?: Store<Stored>;
  /** Empty for a visitor with no account. */
  player = '';
  readonly #unstored = unstored(storedShape);
  readonly #now: () => number;
  readonly #settings: () => Settings;

  constructor(now: () => number, settings: () => Settings) {
    this.#now = now;
    this.#settings = settings;
  }

  /** Undefined where the date makes no difference. */
  get today(): string | undefined {
    const { daily, tries } = this.#settings();
    return daily || tries ? dayAt(this.#now(), this.#zone) : undefined;
  }

  get minutesLeft(): number {
    return minutesLeftOfDay(this.#now(), this.#zone);
  }

  get triesLeft(): number {
    const { tries } = this.#settings();
    return tries ? Math.max(0, tries - this.#on(this.today).tries) : Infinity;
  }

  /** A streak lasts until a whole day has gone by without a finished game. */
  get streak(): number {
    const { today } = this;
    return today ? this.#on(today).streak || this.#on(dayBefore(today)).streak : 0;
  }

  bestOn(day: string, { rules, options, ranking }: Runner): Measure | undefined {
    const value = this.#on(day).best[optionsKey(rules, options)];
    return ranking && value !== undefined ? { ...ranking, value } : undefined;
  }

  begin(day: string): void {
    this.#change(day, (counts) => counts.tries++);
  }

  /** For a game that was replaced before the visitor had made a move. */
  giveBack(day: string): void {
    this.#change(day, (counts) => (counts.tries = Math.max(0, counts.tries - 1)));
  }

  finish(day: string, { rules, options, result }: Runner): void {
    const streak = this.#on(dayBefore(day)).streak + 1;
    this.#change(day, (counts) => {
      counts.streak ||= streak;
      if (!result?.measure) return;
      const { value, lowerIsBetter } = result.measure;
      keepBest(counts.best, optionsKey(rules, options), value, lowerIsBetter);
    });
  }

  get #zone(): string | undefined {
    const { daily } = this.#settings();
    return typeof daily === 'string' ? daily : undefined;
  }

  get #keeper(): Keeper<Stored> {
    return this.store ?? this.#unstored;
  }

  #on(day = ''): StoredDay {
    return daysOf(this.#keeper.latest, this.player)[day] ?? emptyDay();
  }

  #change(day: string, edit: (counts: StoredDay) => unknown): void {
    const { player } = this;
    this.#keeper.change((data) => {
      const before = daysOf(data, player);
      const { best, ...figures } = before[day] ?? emptyDay();
      const counts = { ...figures, best: { ...best } };
      edit(counts);
      const days = withLatest(before, day, counts, KEPT_DAYS);
      if (player) data.playerDays = withLatest(data.playerDays ?? {}, player, days, KEPT_PLAYERS);
      else data.days = days;
    });
  }
}
