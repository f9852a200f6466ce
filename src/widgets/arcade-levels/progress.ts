import { storedShape, unstored, type Keeper, type Stored } from '../../kit/widget/index.js';
import type { Stop } from '../../kit/widget/levels/index.js';
import type { Level } from './level.js';

/** The stars that each level has been won with. A level that has been reached has an entry, and so stays open. */
export class Progress {
  readonly #store: Keeper<Stored>;
  #data: Stored;

  constructor(store = unstored(storedShape)) {
    this.#store = store;
    this.#data = store.latest;
  }

  /** Takes up what other tabs have won. */
  refresh(): void {
    this.#data = this.#store.latest;
  }

  /** -1 for a level that has never been reached. */
  starsOf({ keys }: Level): number {
    return Math.max(...keys.map((key) => this.#data.best[key] ?? -1));
  }

  isOpen(levels: readonly Level[], index: number): boolean {
    return index === 0 || this.starsOf(levels[index]) >= 0 || this.starsOf(levels[index - 1]) > 0;
  }

  stopsOf(levels: readonly Level[]): Stop[] {
    return levels.map((level, at) => ({
      ...level,
      stars: Math.max(0, this.starsOf(level)),
      isOpen: this.isOpen(levels, at),
    }));
  }

  isComplete(levels: readonly Level[]): boolean {
    return levels.length > 0 && levels.every((level) => this.starsOf(level) > 0);
  }

  /** Where the visitor left off, or else the first level that is not won. */
  resumeAt(levels: readonly Level[]): Level | undefined {
    const kept = [this.#data.choices.level].flat();
    return (
      levels.find(({ keys }) => keys.some((key) => kept.includes(key))) ??
      levels.find((level) => this.starsOf(level) < 1) ??
      levels[0]
    );
  }

  /** Notes a level as the one to come back to, and the stars that it has just been won with, if any. */
  keep({ keys }: Level, stars = 0): void {
    this.#store.change(({ best, choices }) => {
      const most = Math.max(stars, ...keys.map((key) => best[key] ?? 0));
      for (const key of keys) best[key] = most;
      choices.level = keys;
    });
    this.refresh();
  }
}
