import { freshSeed } from '../logic/core/random.js';
import { readRecord } from '../logic/core/read-record.js';
import type { GameRecord } from '../logic/core/record.js';
import { replay } from '../logic/core/replay.js';
import type { GameTypes, Rules } from '../logic/core/rules.js';
import type { Runner } from '../logic/core/runner.js';
import type { Dealt } from './dealer.js';
import { SAVED_LENGTH_FACTOR } from './game.js';
import type { Store } from './store.js';
import type { SavedGame, Stored } from './stored.js';

/** Actions to a page. It is part of the stored format. */
const PAGE = 128;
/** A page that changes its seed every day would otherwise fill storage with abandoned games. */
const MOST_GAMES = 32;

/** One game's hold on the place where an element saves. Other tabs may save there too, and the last to move wins. */
export class SaveSlot {
  /** The date that the game counts on. */
  day?: string;
  deal?: Dealt;
  readonly #store: Store<Stored>;
  readonly #key: string;
  #id = freshSeed();
  /** The stamp of the save that this game knows of. Any other was made elsewhere since. */
  #known?: string;

  constructor(store: Store<Stored>, key: string) {
    this.#store = store;
    this.#key = key;
    this.#known = this.#saved?.stamp;
  }

  /** Whether a newer save has taken this game's place. A finished one matters only to a game that was saved. */
  get isBehind(): boolean {
    const saved = this.#saved;
    return !!saved && saved.stamp !== this.#known && (!saved.over || !!this.#known?.startsWith(this.#id));
  }

  /** Replays the saved game, and from then on saves that one. */
  open(rules: Rules<GameTypes>, evenIfOver: boolean): Runner | undefined {
    const saved = this.#saved;
    if (!saved || (saved.over && !evenIfOver)) return undefined;
    this.#id = saved.id;
    this.day = saved.day;
    this.deal = saved.deal;
    return this.#store.readOrMarkDamaged(() => {
      const pages = this.#pageNames(saved).flatMap((name) => JSON.parse(this.#store.storage().getItem(name) ?? ''));
      try {
        return restore(rules, { ...saved.record, actions: [...pages, ...saved.record.actions] });
      } catch (error) {
        // A finished game whose ending the rules now refuse counts for nothing, and is no reason to give up the rest.
        if (saved.over && saved.record.revision <= rules.revision) return undefined;
        throw error;
      }
    });
  }

  /** The saved game, if that counts on this day and is over. */
  finishedOn(day: string, rules: Rules<GameTypes>): Runner | undefined {
    const saved = this.#saved;
    return saved?.over && saved.day === day ? this.open(rules, true) : undefined;
  }

  /** Moves the game that has no slot into this one, if it `fits`. */
  adopt(rules: Rules<GameTypes>, fits: (runner: Runner) => boolean): Runner | undefined {
    const record = this.#store.read()?.saved;
    const runner = record && this.#store.readOrMarkDamaged(() => restore(rules, record));
    if (!runner || runner.world.ending || !fits(runner)) return undefined;
    if (this.save(runner)) this.#store.update((stored) => (stored.saved = null));
    return runner;
  }

  /** Writes only if the game has changed, so that an idle tab never writes. Returns whether it wrote. */
  save(runner: Runner): boolean {
    const { actions, ticks, world } = runner;
    const id = this.#id;
    const stamp = `${id} ${actions?.length} ${ticks}`;
    if (stamp === this.#known || this.isBehind || runner.rules.hasRecord?.(runner.options) === false) return false;
    const saved = this.#saved;
    const isWritten = this.#replace(() => {
      if (!actions) throw new Error('the game is too long');
      const pages = Math.floor(actions.length / PAGE);
      const record = runner.recordOf(actions.slice(pages * PAGE));
      for (let page = saved?.id === id ? saved.pages : 0; page < pages; page++) {
        const text = JSON.stringify(actions.slice(page * PAGE, (page + 1) * PAGE));
        this.#store.storage().setItem(this.#pageName(id, page), text);
      }
      return [{ slot: this.#key, id, stamp, pages, over: !!world.ending, day: this.day, deal: this.deal, record }];
    });
    if (isWritten) this.#known = stamp;
    return isWritten;
  }

  /** Forgets this game, but not what was saved elsewhere since. A finished game stays, for other tabs to learn of. */
  discard(): void {
    const saved = this.#saved;
    if (saved?.id === this.#id && saved.stamp === this.#known && !saved.over) this.#replace(() => []);
  }

  get #saved(): SavedGame | undefined {
    return this.#store.read()?.games.find(({ slot }) => slot === this.#key);
  }

  /** Puts what `make` gives in this slot. Pages are removed last, so that a failure leaves the older save whole. */
  #replace(make: () => SavedGame[]): boolean {
    let dropped: SavedGame[] = [];
    const edit = (stored: Stored) => {
      const own = make();
      const others = stored.games.filter(({ slot, over }) => slot !== this.#key && !(over && own[0]?.over));
      const games = [...own, ...others].slice(0, MOST_GAMES);
      dropped = stored.games.filter(({ id }) => !games.some((game) => game.id === id));
      stored.games = games;
    };
    if (!this.#store.update(edit)) return false;
    for (const name of dropped.flatMap((game) => this.#pageNames(game))) this.#store.storage().removeItem(name);
    return true;
  }

  #pageName(id: string, page: number): string {
    return `${this.#store.name}:${id}:${page}`;
  }

  #pageNames({ id, pages }: SavedGame): string[] {
    return Array.from({ length: pages }, (_, page) => this.#pageName(id, page));
  }
}

const restore = (rules: Rules<GameTypes>, record: GameRecord) =>
  replay(rules, readRecord(record, [rules], SAVED_LENGTH_FACTOR), SAVED_LENGTH_FACTOR);
