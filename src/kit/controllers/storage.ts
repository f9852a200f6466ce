import type { ReactiveController } from 'lit';
import { sameValue } from '../../logic/core/options.js';
import { readRecord } from '../../logic/core/record.js';
import { replay } from '../../logic/core/replay.js';
import type { GameTypes } from '../../logic/core/rules.js';
import type { Runner } from '../../logic/core/runner.js';
import type { Cabinet } from '../cabinet.js';
import type { ErrorCode } from '../events.js';
import type { Session } from '../play/session.js';
import { bestKey, parseStore, storeName, type Store } from '../store.js';

/** Keeps what `persist` asks for. Every write starts from a fresh read, so that tabs add to each other's data. */
export class Storage implements ReactiveController {
  readonly #cabinet: Cabinet;
  #name?: string;
  #best: Record<string, number> = {};
  #reported = false;

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  hostConnected(): void {
    const { director, host } = this.#cabinet;
    this.#cabinet.listen(window, 'pagehide', () => host.hasUpdated && this.save(director.session));
    this.#cabinet.listen(window, 'storage', (event) => {
      const { key, newValue } = event as StorageEvent;
      if (key !== null && key !== this.#name) return;
      // Data that the visitor cleared stays cleared. Otherwise, mend a best score that a write at the same moment lost.
      if (newValue === null) this.#best = {};
      else this.#change(() => {});
    });
  }

  open(): void {
    const { settings, definition, sound } = this.#cabinet;
    const key = settings.values.persist;
    this.#name = key === null ? undefined : storeName(definition.rules.name, key);
    this.#reported = false;
    const store = this.#read();
    this.#best = store?.best ?? {};
    if (store) sound.muted = store.muted;
  }

  best({ runner }: Session): number | undefined {
    return this.#name ? this.#best[bestKey(runner.rules.schema, runner.options)] : undefined;
  }

  /** The saved game, if it was played under today's options and seed. */
  restore(): Runner<GameTypes> | undefined {
    const { settings, definition } = this.#cabinet;
    const saved = this.#read()?.saved;
    if (!saved) return undefined;
    let runner;
    try {
      runner = replay(definition.rules, readRecord(saved, [definition.rules]));
    } catch (error) {
      return this.#giveUp(error);
    }
    const options = Object.entries(runner.options);
    const matches = options.every(([name, value]) => settings.isOpen(name) || sameValue(value, settings.rules[name]));
    if (!matches || runner.world.ending || (settings.values.seed ?? runner.seed) !== runner.seed) return undefined;
    settings.adopt(Object.fromEntries(options.filter(([name]) => settings.isOpen(name))));
    return runner;
  }

  save({ mode, status, runner }: Session): void {
    if (mode === 'visitor' && runner.hasRecord && (status === 'playing' || status === 'paused')) this.#change((store) => (store.saved = runner.record));
  }

  /** Forgets this game, but not one that another tab has saved since. */
  discard({ mode, status, runner }: Session): void {
    if (mode === 'visitor' && status !== 'ready') this.#change((store) => store.saved?.seed === runner.seed && (store.saved = null));
  }

  finish(session: Session): void {
    if (!this.#name) return;
    const { rules, options, world } = session.runner;
    const best = this.best(session);
    session.newBest = best !== undefined && world.score > best;
    this.#best[bestKey(rules.schema, options)] = Math.max(world.score, best ?? -Infinity);
    this.discard(session);
  }

  saveMuted(muted: boolean): void {
    this.#change((store) => (store.muted = muted));
  }

  #change(edit: (store: Store) => unknown): void {
    const store = this.#read();
    if (!store || !this.#name) return;
    const before = JSON.stringify(store);
    for (const [key, score] of Object.entries(this.#best)) store.best[key] = Math.max(score, store.best[key] ?? score);
    this.#best = store.best;
    edit(store);
    const after = JSON.stringify(store);
    try {
      if (after !== before) localStorage.setItem(this.#name, after);
    } catch (error) {
      this.#report('storage-unavailable', 'Nothing can be saved', error);
    }
  }

  #read(): Store | undefined {
    if (!this.#name) return undefined;
    let text;
    try {
      text = localStorage.getItem(this.#name);
    } catch (error) {
      return this.#report('storage-unavailable', 'Storage is blocked', error);
    }
    try {
      const store = parseStore(text);
      if (store.saved) readRecord(store.saved, [this.#cabinet.definition.rules]);
      return store;
    } catch (error) {
      return this.#giveUp(error);
    }
  }

  /** Data that cannot be read may be precious to a newer version, so it is never written over. */
  #giveUp(error: unknown): undefined {
    this.#report('storage-damaged', `The data under "${this.#name}" cannot be read and is left as it is`, error);
    this.#name = undefined;
    return undefined;
  }

  #report(code: ErrorCode, problem: string, error: unknown): undefined {
    const { timeline, emitter } = this.#cabinet;
    if (this.#reported) return;
    this.#reported = true;
    timeline.batch(() => timeline.push({ deliver: () => emitter.report(code, `persist: ${problem} (${(error as Error).message})`) }));
  }
}
