import { queryOf, readSetup } from '../playground/setup.js';
import { History } from './history.js';
import { BLANK, isAlike, isUntouched } from './levels.js';
import { Store } from './store.js';

const { game } = readSetup(new URLSearchParams({ game: 'stone-match' }));
const QUEST = ['rules', 'quest'];

/** The work in hand: a set-up's settings and levels. It is kept in storage, and also in the page's address. */
export class Draft {
  /** The index of the level on the board. */
  current;
  /** Something that has just happened to the work, and that the visitor may want to undo. */
  news = '';
  #store = new Store();
  #history;
  #onChange;

  constructor(onChange) {
    const stored = this.#store.read();
    this.#history = stored ?? History.of({ settings: [QUEST], levels: [BLANK] });
    this.#choose(history.state?.current ?? this.#history.step.to);
    // An address that the editor wrote for stored work is not a link to follow: the work may have gone on since.
    if (!stored || !history.state?.isStored) this.#follow(new URLSearchParams(location.search));
    this.#onChange = onChange;
    // A page that waits for the Back button hears no storage events.
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => this.#catchUp());
  }

  get levels() {
    return this.#history.step.work.levels;
  }

  get level() {
    return this.levels[this.current];
  }

  get setup() {
    return { game, settings: new Map(this.#history.step.work.settings), levels: this.levels };
  }

  get canUndo() {
    return this.#history.canUndo;
  }

  get canRedo() {
    return this.#history.canRedo;
  }

  get warning() {
    return this.#store.warning;
  }

  show(index) {
    this.#choose(index);
    this.#onChange();
  }

  /** Replaces the level on the board. */
  edit(level, gesture) {
    this.#record({ levels: this.levels.with(this.current, level) }, this.current, { gesture });
  }

  add(levels) {
    this.#record({ levels: [...this.levels, ...levels] }, this.levels.length);
  }

  /** They take the place of a first level that nobody has touched. */
  addExamples(levels) {
    if (isUntouched(this.levels)) this.#record({ levels }, 0);
    else this.add(levels);
  }

  remove() {
    const rest = this.levels.toSpliced(this.current, 1);
    const news = `Level ${this.current + 1} was removed. Undo brings it back.`;
    this.#record({ levels: rest.length ? rest : [BLANK] }, Math.max(0, Math.min(this.current, rest.length - 1)), {
      news,
    });
  }

  undo() {
    if (this.canUndo) this.#arrive(this.#history.undo());
  }

  redo() {
    if (this.canRedo) this.#arrive(this.#history.redo());
  }

  keepAddress() {
    const [state, query] = [{ current: this.current, isStored: this.#store.isCurrent }, queryOf(this.setup)];
    if (query !== location.search || JSON.stringify(state) !== JSON.stringify(history.state))
      history.replaceState(state, '', query);
  }

  #choose(index) {
    this.current = Math.max(0, Math.min(index, this.levels.length - 1));
  }

  #record(change, to, { gesture, news } = {}) {
    const work = { ...this.#history.step.work, ...change };
    if (this.#history.record({ work, from: this.current, to }, gesture)) this.#arrive(to, news);
  }

  #arrive(index, news = '') {
    this.#choose(index);
    this.news = news;
    this.#store.write(this.#history);
    this.#onChange?.();
  }

  /** A link's levels are one more step, so that they cost nobody the levels that they had. */
  #follow(query) {
    query.set('game', game.tag);
    const linked = readSetup(query);
    if (query.has('levels') && !linked.levels.length) this.news = 'The levels in this link are damaged or cut short.';
    if (!linked.levels.length) return;
    const levels = linked.levels.map((level) => this.levels.find((own) => isAlike(own, level)) ?? level);
    const settings = [...linked.settings.set(...QUEST)].sort();
    const isReplacing = !isUntouched(this.levels) && this.levels.some((own) => !levels.includes(own));
    const news = isReplacing ? 'These levels came with the link. Undo brings back the ones you had.' : '';
    this.#record({ settings, levels }, levels[this.current] ? this.current : 0, { news });
  }

  /** Takes up what another tab has stored. */
  #catchUp() {
    const isUnsaved = !this.#store.isCurrent && this.canUndo;
    const stored = this.#store.read();
    if (!stored) return;
    if (isUnsaved) {
      const news = 'These levels came from another tab. Undo brings back the ones you had.';
      return this.#record(stored.step.work, stored.step.to, { news });
    }
    this.#history = stored;
    this.news = '';
    this.show(this.current);
  }
}
