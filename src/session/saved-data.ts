import { sameValue } from '../logic/core/options.js';
import { BY_SCORE, type GameTypes, type Measure, type Ranking, type Rules } from '../logic/core/rules.js';
import type { Runner } from '../logic/core/runner.js';
import type { Choices } from './choices.js';
import type { ErrorCode } from './events.js';
import { optionsKey, withChoice, type Loose } from './options.js';
import { SaveSlot } from './save-slot.js';
import type { Setup } from './setup.js';
import type { KeyValueStorage } from './spec.js';
import { Store, type Shape } from './store.js';
import { keepBest, storedShape, type Stored } from './stored.js';

const tableFor = (stored: Stored, { lowerIsBetter }: Ranking) => (lowerIsBetter ? stored.lowest : stored.best);

type Report = (code: ErrorCode, message: string) => void;

/** A saved game, and the place that it was found in. */
export type Found = [Runner, SaveSlot];

interface Needs {
  readonly rules: Rules<GameTypes>;
  readonly choices: Pick<Choices, 'values' | 'muted'>;
  readonly storage: () => KeyValueStorage;
  readonly report: Report;
  setup(): Setup;
}

/** What one element keeps under one key: bests, choices and games. */
export class SavedData {
  readonly store: Store<Stored>;
  readonly #needs: Needs;
  readonly #rules: Rules<GameTypes>;
  #hasReported = false;

  /** The visitor's stored choices take the place of this visit's. */
  constructor(
    readonly key: string,
    needs: Needs,
  ) {
    this.#needs = needs;
    this.#rules = needs.rules;
    this.store = this.open('', storedShape);
    const { choices, muted } = this.store.latest;
    Object.assign(needs.choices, { values: choices, muted });
  }

  /** A store under this key, with a prefix of its own. A problem is reported once for them all. */
  open<Data extends { readonly format: number }>(prefix: string, shape: Shape<Data>): Store<Data> {
    const { rules, storage, report } = this.#needs;
    return new Store(`arcade-elements:${prefix}${rules.name}:${this.key}`, shape, storage, (code, message) => {
      if (!this.#hasReported) report(code, message);
      this.#hasReported = true;
    });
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

  keepMute(): void {
    const { muted } = this.#needs.choices;
    this.store.change((stored) => (stored.muted = muted));
  }

  newSlot({ day, deal }: Pick<SaveSlot, 'day' | 'deal'> = {}): SaveSlot {
    return Object.assign(new SaveSlot(this.store, this.#needs.setup().slotName()), { day, deal });
  }

  /** The game that is saved for the element as it is set up now. */
  restore(evenIfOver: boolean): Found | undefined {
    const slot = this.newSlot();
    const runner =
      slot.open(this.#rules, evenIfOver) ??
      this.#takeUndealt(slot) ??
      slot.adopt(this.#rules, (found) => this.#claim(found));
    return runner && [runner, slot];
  }

  /** The saved game that ended on this day, if there is one. */
  finishedOn(day: string): Found | undefined {
    for (const slot of [this.newSlot(), new SaveSlot(this.store, this.#needs.setup().slotName({}))]) {
      const runner = slot.finishedOn(day, this.#rules);
      if (runner) return [runner, slot];
    }
    return undefined;
  }

  /** A game that was saved with no deal moves to the first dealer's slot, and so is not lost from sight. */
  #takeUndealt(slot: SaveSlot): Runner | undefined {
    const setup = this.#needs.setup();
    const undealt = new SaveSlot(this.store, setup.slotName({}));
    const runner = setup.slotName() === setup.slotName({}) ? undefined : undealt.open(this.#rules, false);
    if (!runner || undealt.deal) return undefined;
    slot.day = undealt.day;
    if (slot.save(runner)) undealt.discard();
    return runner;
  }

  /** A game without a slot is this element's if it has the host's options and seed. Its picks come with it. */
  #claim({ options, seed }: Runner): boolean {
    const { choices, setup } = this.#needs;
    const { host, pickable } = setup();
    const { rules, settings } = host;
    const entries = Object.entries(options);
    const fits = entries.every(([name, value]) => pickable.includes(name) || sameValue(value, rules[name]));
    if (!fits || settings.daily || (settings.seed ?? seed) !== seed) return false;
    const picks = Object.fromEntries(entries.filter(([name]) => pickable.includes(name)));
    choices.values = { ...choices.values, ...picks };
    this.keepChoice(picks);
    return true;
  }
}
