import { sameValue } from '../logic/core/options.js';
import { Choices } from './choices.js';
import { isSameOwner, type Dealer, type Owner } from './dealer.js';
import { flatten, type LayerName, type Layers, type OptionsPreview } from './layers.js';
import type { Loose } from './options.js';
import { Setup } from './setup.js';
import type { GameSpec } from './spec.js';

/** What the page, its widgets and the visitor have asked for. Changes gather until `commit` puts them into force together. */
export class Config {
  readonly choices = new Choices();
  /** Undefined until the first `commit`. */
  committed?: Setup;
  readonly #spec: GameSpec;
  readonly #page: Loose = {};
  readonly #layers: Layers = {};
  /** The names that were set since the last `commit`. */
  readonly #touched = new Set<string>();
  #asked?: Setup;
  #owner?: Owner;
  #keyOfPage?: string;

  constructor(spec: GameSpec) {
    this.#spec = spec;
  }

  /** What will be in force after the next `commit`. */
  get asked(): Setup {
    return (this.#asked ??= this.#setUp(flatten(this.#page, this.#layers)));
  }

  get inForce(): Setup {
    return this.committed ?? this.asked;
  }

  get isPending(): boolean {
    return !this.committed || this.#touched.size > 0;
  }

  /** Notes the page's own input for an option, or its dealer. */
  set(name: string, input: unknown): void {
    this.#page[name] = input;
    this.#touch([name]);
  }

  /** Replaces a layer, or with null removes it. */
  setLayer(name: LayerName, options: Loose | null): void {
    const before = flatten(this.#page, this.#layers);
    this.#layers[name] = { ...options };
    const after = flatten(this.#page, this.#layers);
    this.#touch(Object.keys({ ...before, ...after }).filter((option) => before[option] !== after[option]));
  }

  /** What the options would be with this layer, and without those above it. */
  preview(name: LayerName, options: Loose): OptionsPreview {
    const layers = { ...this.#layers, [name]: options };
    const { all, inputs, pickable } = this.#setUp(flatten(this.#page, layers, name), layers.level);
    return { rules: all.rules, settings: all.settings, given: Object.keys(inputs), pickable };
  }

  /**
   * Returns the key that stands in for `persist`: the element's place on the site, and the page's own options.
   * The first call fixes it, so that no later option brings new tries.
   */
  joinPage(place: string): string {
    return (this.#keyOfPage ??= `${place} ${this.#setUp(flatten(this.#page, {})).slotName({})}`);
  }

  /** Whether a game under these rule options cannot go on under what has been set since the last `commit`. */
  conflictsWith(options: Loose): boolean {
    const before = this.committed?.host;
    const { host, all } = this.asked;
    if (before?.settings.seed !== host.settings.seed || before.settings.daily !== host.settings.daily) return true;
    return Object.keys(host.rules).some(
      (name) =>
        (this.#touched.has(name) || !sameValue(before.rules[name], host.rules[name])) &&
        !sameValue(all.rules[name], options[name]),
    );
  }

  commit(): void {
    this.committed = this.asked;
    this.#touched.clear();
  }

  #touch(names: string[]): void {
    if (names.length === 0) return;
    for (const name of names) this.#touched.add(name);
    const { player, source } = (flatten(this.#page, this.#layers).dealer ?? {}) as Dealer;
    if (!isSameOwner({ player, source })) this.#owner = { player, source };
    this.#asked = undefined;
  }

  #setUp(inputs: Loose, level = this.#layers.level): Setup {
    return new Setup(this.#spec, inputs, {
      choices: this.choices,
      owner: this.#owner,
      isLevel: Object.keys(level ?? {}).length > 0,
      isLinksSeed: this.#layers.link?.seed != null,
      keyOfPage: () => this.joinPage(''),
    });
  }
}
