import type { Session } from '../../session/session.js';
import type { Ref } from '../ref.js';
import type { Host } from './connection.js';
import type { Locale } from './locale.js';

/** Makes a game that has a `name` a control of its form. */
export class FormControl {
  readonly #host: Host;
  readonly #internals: ElementInternals;
  readonly #session: Session;
  readonly #locale: Locale;
  readonly #board: Ref;
  #submitted: unknown[] = [];

  constructor(host: Host, internals: ElementInternals, session: Session, locale: Locale, board: Ref) {
    (this.#host = host).addController(this);
    this.#internals = internals;
    this.#session = session;
    this.#locale = locale;
    this.#board = board;
    // At once, so that a `game-over` listener may submit the form.
    session.onChange.subscribe(() => this.#tellForm());
  }

  get value(): string {
    const { finished } = this.#session;
    return finished ? JSON.stringify(finished) : '';
  }

  /** A disabled fieldset reaches only a game that has a name. */
  get isDisabled(): boolean {
    const { name, disabled } = this.#session.settings;
    return disabled || (!!name && this.#host.matches(':disabled'));
  }

  hostUpdated(): void {
    this.#tellForm();
    const { player, movesByItself } = this.#session.game;
    if (this.isDisabled && player === 'visitor' && movesByItself) this.#session.pause('host');
  }

  #tellForm(): void {
    const { settings, finished } = this.#session;
    const name = !this.isDisabled && settings.name;
    const problem = name && settings.required && !finished ? this.#locale.text('finish-first') : '';
    const facts = [name, finished, problem, this.#board.value];
    if (facts.every((fact, index) => fact === this.#submitted[index])) return;
    this.#submitted = facts;
    // The entry carries the name, which a property may have set without the attribute.
    const entries = new FormData();
    if (name && finished) entries.set(name, this.value);
    this.#internals.setFormValue(entries);
    this.#internals.setValidity({ valueMissing: !!problem }, problem, this.#board.value);
  }
}
