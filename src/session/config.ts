import { sameValue } from '../logic/core/options.js';
import { isSameOwner, type Owner } from './dealer.js';
import { optionsKey, resolve, type Loose, type Resolved } from './options.js';
import type { GameSpec } from './spec.js';

/** What the host and the visitor have asked for. It says how the next game is dealt; the session puts it into force. */
export class Config {
  /** The seed is a link's, and not the host's. */
  isSeedBorrowed = false;
  readonly #spec: GameSpec;
  readonly #inputs: Loose = {};
  #choices: Loose = {};
  #host?: Resolved;
  #all?: Resolved;
  /** The host's options at the last `commit`, and the names that were set since. */
  #committed?: Resolved;
  readonly #touched = new Set<string>();
  #owner?: Owner;
  #keyOfPage?: string;

  constructor(spec: GameSpec) {
    this.#spec = spec;
  }

  /** The host's options alone. */
  get host(): Resolved {
    return (this.#host ??= resolve(this.#spec, this.#inputs));
  }

  /** The host's options with the visitor's choices. */
  get all(): Resolved {
    return (this.#all ??= this.#withChoices());
  }

  #withChoices(): Resolved {
    const choices = Object.entries(this.#choices);
    if (choices.length === 0) return this.host;
    const picks = choices.filter(([name]) => this.canPick(name));
    const preferences = choices.filter(([name]) => this.hasMenu && this.playerOptions.includes(name));
    return resolve(this.#spec, { ...Object.fromEntries(picks), ...this.#inputs, ...Object.fromEntries(preferences) });
  }

  /** Without the menu a visitor could not undo what they chose in it, so none of that applies. */
  get hasMenu(): boolean {
    const { menu, controls } = this.host.settings;
    return menu && controls !== 'none';
  }

  get playerOptions(): string[] {
    return [...(this.#spec.playerOptions ?? []), 'countdown'];
  }

  get choices(): Loose {
    return this.#choices;
  }

  set choices(choices: Loose) {
    this.#choices = choices;
    this.#all = undefined;
  }

  get isPending(): boolean {
    return !this.#committed || this.#touched.size > 0;
  }

  /** Whose games a dealer deals. It outlasts the dealer, so that a game stays with its save. */
  get owner(): Owner | undefined {
    return this.#owner;
  }

  /** The key that things are stored under. Tries and a dealer's games are kept even where the host gave none. */
  get storageKey(): string | null {
    const { persist, tries } = this.host.settings;
    return persist ?? (tries || this.#owner ? this.joinPage('') : null);
  }

  /** Tells this set-up from others under one `persist` key. It leaves out what the visitor may pick or a record brings. */
  get key(): string {
    return this.#keyFor(this.#owner);
  }

  /** The same for games that no dealer has dealt. */
  get undealtKey(): string {
    return this.#keyFor();
  }

  /**
   * Returns the key that stands in for `persist`: the element's place on the site, and its set-up as the page gave it.
   * The first call fixes it, so that neither a level nor a link brings new tries.
   */
  joinPage(place: string): string {
    return (this.#keyOfPage ??= `${place} ${this.#keyFor()}`);
  }

  /** The rule options that would be in force with these inputs too. A null takes one away. */
  rulesWith(inputs: Loose): Loose {
    const given = Object.entries({ ...this.#inputs, ...inputs }).filter(([, input]) => input != null);
    const picks = Object.entries(this.#choices).filter(([name]) => this.#spec.picks?.includes(name));
    return resolve(this.#spec, Object.fromEntries([...picks, ...given])).rules;
  }

  /** The dealer has changed, which like an option comes into force at the next `commit`. */
  setDealer({ player, source }: Owner): void {
    if (!isSameOwner({ player, source })) this.#owner = { player, source };
    this.#touched.add('dealer');
  }

  set(name: string, input: unknown): void {
    if (input == null) Reflect.deleteProperty(this.#inputs, name);
    else this.#inputs[name] = input;
    this.#touched.add(name);
    this.#host = this.#all = undefined;
  }

  /** `inputs` are as for `rulesWith`. */
  canPick(name: string, inputs: Loose = {}): boolean {
    return { ...this.#inputs, ...inputs }[name] == null && (this.#spec.picks?.includes(name) ?? false);
  }

  /** Whether what the host has set since the last `commit` rules out a game under these options. */
  rulesOut(options: Loose): boolean {
    const before = this.#committed;
    const { rules, settings } = this.host;
    if (before?.settings.seed !== settings.seed || before.settings.daily !== settings.daily) return true;
    return Object.keys(rules).some(
      (name) =>
        (this.#touched.has(name) || !sameValue(before.rules[name], rules[name])) &&
        !sameValue(this.all.rules[name], options[name]),
    );
  }

  /** Returns the host's options as they were at the call before. */
  commit(): Resolved | undefined {
    const before = this.#committed;
    this.#committed = this.host;
    this.#touched.clear();
    return before;
  }

  #keyFor({ player, source }: Owner = {}): string {
    const { rules, given, settings } = this.host;
    const pinned = this.#spec.picks?.filter((name) => name in given).map((name) => [name, given[name]]);
    return optionsKey(this.#spec.rules, rules, {
      ...Object.fromEntries(pinned ?? []),
      // A game that cost a try must come back with or without the link that it began from.
      seed: this.isSeedBorrowed && settings.tries ? undefined : (settings.seed ?? undefined),
      daily: settings.daily ? true : undefined,
      '@player': player || undefined,
      '@source': source,
    });
  }
}
