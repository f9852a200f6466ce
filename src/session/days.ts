import { ActionError } from '../logic/core/errors.js';
import type { Measure } from '../logic/core/rules.js';
import type { Runner } from '../logic/core/runner.js';
import { dailySeed, dayAt, dayBefore, minutesLeftOfDay, zoneOf } from './calendar.js';
import type { Attempt, Change, Feature, OptionChange } from './feature.js';
import type { Game, Plan } from './game.js';
import { isOrWillBeCounted } from './kinds.js';
import { optionsKey, type Settings } from './options.js';
import type { SavedData } from './saved-data.js';
import type { Session } from './session.js';
import type { Setup } from './setup.js';
import { unstored, withLatest, type Keeper } from './store.js';
import { keepBest, storedShape, type Stored, type StoredDay } from './stored.js';

/** Enough for a streak, and for elements in unlike time zones that share a key. */
const KEPT_DAYS = 4;
/** Many people may sign in at one browser. */
const KEPT_PLAYERS = 32;

/** A player starts from what was counted in this browser before anyone signed in. */
const daysOf = ({ days, playerDays = {} }: Stored, player: string) =>
  Object.hasOwn(playerDays, player) ? playerDays[player] : days;

const emptyDay = (): StoredDay => ({ tries: 0, best: {}, streak: 0 });

interface Needs {
  readonly session: Pick<Session, 'game' | 'next'>;
  now(): number;
  setup(): Setup;
  data(): Pick<SavedData, 'store'> | undefined;
  /** Whether the game on the board must stay, though its day has passed. */
  isHeld(): boolean;
}

/** `daily` and `tries`: each day's game, and what is counted on it. Where nothing is stored, that lasts for one visit. */
export class Days implements Feature {
  readonly #needs: Needs;
  readonly #unstored = unstored(storedShape);
  /** Empty for a visitor with no account. */
  #player = '';

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Undefined where the date makes no difference. */
  get today(): string | undefined {
    const { daily, tries } = this.#settings;
    return daily || tries ? dayAt(...this.#clock) : undefined;
  }

  get minutesLeft(): number {
    return minutesLeftOfDay(...this.#clock);
  }

  get triesLeft(): number {
    const { tries } = this.#settings;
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

  /** A game that has not been begun gives way to today's. */
  followDay({ status, day, kind }: Game): void {
    const { session, isHeld } = this.#needs;
    if (status === 'ready' && day && day !== this.today && kind !== 'dealt' && !isHeld()) session.next();
  }

  supply(plan: Plan): Plan | undefined {
    const { today } = this;
    const { daily, seed } = this.#settings;
    if (!today || plan.runner || !isOrWillBeCounted(plan.kind)) return undefined;
    return { ...plan, day: today, seed: plan.seed ?? (daily ? dailySeed(seed, today) : undefined) };
  }

  admit({ type }: Attempt, game: Game): false | undefined {
    this.followDay(game);
    if (game.status !== 'ready' || !game.isOrWillBeCounted || this.triesLeft > 0) return undefined;
    if (type === 'act') throw new ActionError('No try is left today', 'no-tries');
    return type === 'start' ? false : undefined;
  }

  committed(change: Change, game: Game): void {
    const { day, runner } = game;
    if (!day) return;
    if (change === 'options') this.followDay(game);
    if (change === 'start') this.#change(day, (tally) => tally.tries++);
    if (change === 'withdraw') this.#change(day, (tally) => (tally.tries = Math.max(0, tally.tries - 1)));
    if (change === 'end') this.#finish(day, runner);
  }

  configure({ game, before, settings }: OptionChange): boolean {
    this.#player = this.#needs.setup().owner?.player ?? '';
    return !!game?.isIdle && before?.tries !== settings.tries;
  }

  get #settings(): Settings {
    return this.#needs.setup().all.settings;
  }

  #finish(day: string, { rules, options, result }: Runner): void {
    const streak = this.#on(dayBefore(day)).streak + 1;
    this.#change(day, (tally) => {
      tally.streak ||= streak;
      if (!result?.measure) return;
      const { value, lowerIsBetter } = result.measure;
      keepBest(tally.best, optionsKey(rules, options), value, lowerIsBetter);
    });
  }

  /** A dealer's day outranks the device's, whose zone or clock may differ. */
  get #clock(): [time: number, zone?: string] {
    return this.#needs.setup().dealer?.clock?.() ?? [this.#needs.now(), zoneOf(this.#settings.daily)];
  }

  get #keeper(): Keeper<Stored> {
    return this.#needs.data()?.store ?? this.#unstored;
  }

  #on(day = ''): StoredDay {
    return daysOf(this.#keeper.latest, this.#player)[day] ?? emptyDay();
  }

  #change(day: string, edit: (tally: StoredDay) => unknown): void {
    const player = this.#player;
    this.#keeper.change((data) => {
      const before = daysOf(data, player);
      const { best, ...figures } = before[day] ?? emptyDay();
      const tally = { ...figures, best: { ...best } };
      edit(tally);
      const days = withLatest(before, day, tally, KEPT_DAYS);
      if (player) data.playerDays = withLatest(data.playerDays ?? {}, player, days, KEPT_PLAYERS);
      else data.days = days;
    });
  }
}
