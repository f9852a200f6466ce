import { sameValue } from '../../logic/core/options.js';
import type { FinishedGame } from '../../session/last-game.js';
import type { Settings } from '../../session/options.js';
import type { Ref } from '../ref.js';
import type { Host } from './connection.js';
import type { Locale } from './locale.js';

interface Needs {
  settings(): Pick<Settings, 'name' | 'required' | 'disabled'>;
  lastGame(): FinishedGame | null;
  /** The rule options that the page asks for. */
  options(): object;
  bringBack(game: FinishedGame): void;
  readonly text: Locale['text'];
  readonly board: Ref;
  /** Called after each render for as long as it is disabled. */
  onDisabled(): void;
}

/** Makes a game that has a `name` a control of its form. */
export class FormControl {
  readonly #host: Host;
  readonly #internals: ElementInternals;
  readonly #needs: Needs;
  #submitted: unknown[] = [];

  constructor(host: Host, internals: ElementInternals, needs: Needs) {
    (this.#host = host).addController(this);
    this.#internals = internals;
    this.#needs = needs;
  }

  get value(): string {
    const record = this.#needs.lastGame()?.record;
    return record ? JSON.stringify(record) : '';
  }

  /** A disabled fieldset reaches only a game that has a name. */
  get isDisabled(): boolean {
    const { name, disabled } = this.#needs.settings();
    return disabled || (!!name && this.#host.matches(':disabled'));
  }

  hostUpdated(): void {
    this.update();
    if (this.isDisabled) this.#needs.onDisabled();
  }

  update(): void {
    const { text, board, options } = this.#needs;
    const [settings, game] = [this.#needs.settings(), this.#needs.lastGame()];
    const record = game?.record;
    const name = !this.isDisabled && settings.name;
    const problem = name && settings.required && !record ? text('finish-first') : '';
    const facts = [name, record, problem, board.value];
    if (facts.every((fact, index) => fact === this.#submitted[index])) return;
    this.#submitted = facts;
    // The entry carries the name, which a property may have set without the attribute.
    const entries = new FormData();
    if (name && record) entries.set(name, this.value);
    this.#internals.setFormValue(entries, name && record ? JSON.stringify({ game, options: options() }) : null);
    this.#internals.setValidity({ valueMissing: !!problem }, problem, board.value);
  }

  /** Takes the state that `update` left with the browser, unless there is a later game or the page has other rules now. */
  restore(state: string): void {
    const { lastGame, options, bringBack } = this.#needs;
    const kept = JSON.parse(state) as { game: FinishedGame; options: object };
    if (!lastGame() && sameValue(kept.options, options())) bringBack(kept.game);
  }
}
