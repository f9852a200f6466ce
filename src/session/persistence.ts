import { sameValue } from '../logic/core/options.js';
import { BY_SCORE, type GameTypes, type Measure, type Ranking, type Rules } from '../logic/core/rules.js';
import type { Runner } from '../logic/core/runner.js';
import type { Config } from './config.js';
import type { ErrorCode } from './events.js';
import { finishedShape, type StoredFinished } from './finished-games.js';
import { optionsKey, withChoice, type Loose } from './options.js';
import { SaveSlot } from './save-slot.js';
import type { KeyValueStorage } from './spec.js';
import { Store } from './store.js';
import { keepBest, storedShape, type Stored } from './stored.js';

const tableFor = (stored: Stored, { lowerIsBetter }: Ranking) => (lowerIsBetter ? stored.lowest : stored.best);

type Report = (code: ErrorCode, message: string) => void;

/** What one element keeps under one key: bests, choices and games. */
export class Persistence {
  readonly store: Store<Stored>;
  /** Apart from the rest, which is written at every move. */
  readonly finishedStore: Store<StoredFinished>;
  readonly #rules: Rules<GameTypes>;
  readonly #config: Config;

  constructor(
    readonly key: string,
    rules: Rules<GameTypes>,
    config: Config,
    storage: () => KeyValueStorage,
    report: Report,
  ) {
    let hasReported = false;
    const reportOnce: Report = (code, message) => {
      if (!hasReported) report(code, message);
      hasReported = true;
    };
    this.store = new Store(`arcade-elements:${rules.name}:${key}`, storedShape, storage, reportOnce);
    this.finishedStore = new Store(`arcade-elements:finished:${rules.name}:${key}`, finishedShape, storage, reportOnce);
    this.#rules = rules;
    this.#config = config;
    config.choices = this.store.latest.choices;
  }

  /** The best so far under a game's options. A race's stored score stands until there is a time. */
  best({ options, ranking }: Runner): Measure | undefined {
    const data = this.store.latest;
    const key = optionsKey(this.#rules, options);
    const kept = ranking && [ranking, BY_SCORE].find((each) => key in tableFor(data, each));
    return kept ? { ...kept, value: tableFor(data, kept)[key] } : undefined;
  }

  /** Keeps a finished game's measure if it is the best so far. Returns whether it beat an earlier one. */
  keepIfBest({ options, result }: Runner): boolean {
    const { store } = this;
    const measure = result?.measure;
    if (!measure) return false;
    const key = optionsKey(this.#rules, options);
    const before = tableFor(store.latest, measure)[key];
    store.change((stored) => keepBest(tableFor(stored, measure), key, measure.value, measure.lowerIsBetter));
    return before !== undefined && tableFor(store.latest, measure)[key] !== before;
  }

  /** An undefined value forgets that choice. */
  keepChoice(choice: Loose): void {
    this.store.change((stored) => (stored.choices = withChoice(stored.choices, choice)));
  }

  newSlot({ day, deal }: Pick<SaveSlot, 'day' | 'deal'> = {}): SaveSlot {
    return Object.assign(new SaveSlot(this.store, this.#config.key), { day, deal });
  }

  /** The game that is saved for the element as it is set up now. */
  restore(evenIfOver: boolean): [Runner, SaveSlot] | undefined {
    const slot = this.newSlot();
    const runner =
      slot.open(this.#rules, evenIfOver) ??
      this.#takeUndealt(slot) ??
      slot.adopt(this.#rules, (found) => this.#claim(found));
    return runner && [runner, slot];
  }

  /** The saved game that ended on this day, if there is one. */
  finishedOn(day: string): [Runner, SaveSlot] | undefined {
    for (const slot of [this.newSlot(), new SaveSlot(this.store, this.#config.undealtKey)]) {
      const runner = slot.finishedOn(day, this.#rules);
      if (runner) return [runner, slot];
    }
    return undefined;
  }

  /** A game that was saved with no deal moves to the first dealer's slot, and so is not lost from sight. */
  #takeUndealt(slot: SaveSlot): Runner | undefined {
    const { key, undealtKey } = this.#config;
    const undealt = new SaveSlot(this.store, undealtKey);
    const runner = key === undealtKey ? undefined : undealt.open(this.#rules, false);
    if (!runner || undealt.deal) return undefined;
    slot.day = undealt.day;
    if (slot.save(runner)) undealt.discard();
    return runner;
  }

  /** A game without a slot is this element's if it has the host's options and seed. Its picks come with it. */
  #claim({ options, seed }: Runner): boolean {
    const config = this.#config;
    const { rules, settings } = config.host;
    const entries = Object.entries(options);
    const fits = entries.every(([name, value]) => config.canPick(name) || sameValue(value, rules[name]));
    if (!fits || settings.daily || (settings.seed ?? seed) !== seed) return false;
    const picks = Object.fromEntries(entries.filter(([name]) => config.canPick(name)));
    config.choices = { ...config.choices, ...picks };
    this.keepChoice(picks);
    return true;
  }
}
