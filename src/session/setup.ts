import type { Choices } from './choices.js';
import type { DealCheck, Dealer, Owner } from './dealer.js';
import { optionsKey, resolve, type Loose, type Resolved } from './options.js';
import type { GameSpec } from './spec.js';

/** What a set-up needs beyond its inputs. */
interface Context {
  readonly choices: Pick<Choices, 'values'>;
  /** Whose games a dealer deals. It outlasts the dealer, so that a game stays with its save. */
  readonly owner?: Owner;
  /** The seed is a link's, and not the page's. */
  readonly isLinksSeed?: boolean;
  /** A level has laid its options over the page's. */
  readonly isLevel?: boolean;
  /** Stands in for `persist`. */
  readonly keyOfPage?: () => string;
}

/** One state of the page's options and layers, and all that follows from it. */
export class Setup {
  /** Without the visitor's choices. */
  readonly host: Resolved;
  readonly #spec: GameSpec;
  readonly #context: Context;
  #all?: [choices: Loose, Resolved];

  constructor(
    spec: GameSpec,
    readonly inputs: Loose,
    context: Context,
  ) {
    this.#spec = spec;
    this.#context = context;
    this.host = resolve(spec, inputs);
  }

  /** With the visitor's choices: their picks under the page's options, and their preferences over them. */
  get all(): Resolved {
    const { values } = this.#context.choices;
    if (this.#all?.[0] !== values) {
      const among = (names: string[]) => Object.entries(values).filter(([name]) => names.includes(name));
      const chosen = [...among(this.pickable), ...among(this.hasMenu ? this.playerOptions : [])];
      const inputs = { ...this.inputs, ...Object.fromEntries(chosen) };
      this.#all = [values, chosen.length ? resolve(this.#spec, inputs) : this.host];
    }
    return this.#all[1];
  }

  /** Without the menu a visitor could not undo what they chose in it, so none of that applies. */
  get hasMenu(): boolean {
    const { menu, controls } = this.host.settings;
    return menu && controls !== 'none';
  }

  /** The settings that the menu offers. */
  get playerOptions(): string[] {
    return [...(this.#spec.playerOptions ?? []), 'countdown'];
  }

  /** The rule options that are left for the visitor to pick. A level or a dealt game is won against whoever it seats. */
  get pickable(): string[] {
    const { rules, picks = [] } = this.#spec;
    const seats = this.#context.isLevel || this.dealer ? undefined : rules.sides;
    return [...(seats ?? []), ...picks].filter((name) => !(name in this.inputs));
  }

  get dealer(): Dealer | null {
    return (this.inputs.dealer as Dealer | undefined) ?? null;
  }

  get checkDeal(): DealCheck | undefined {
    return this.inputs.checkDeal as DealCheck | undefined;
  }

  get owner(): Owner | undefined {
    return this.#context.owner;
  }

  /** The key that things are stored under. Tries and a dealer's games are kept even where the page gave none. */
  get storageKey(): string | null {
    const { persist, tries } = this.host.settings;
    return persist ?? (tries || this.owner ? (this.#context.keyOfPage?.() ?? '') : null);
  }

  /** Tells this set-up from others under one storage key. It leaves out what the visitor may pick or a record brings. */
  slotName({ player, source }: Owner = this.owner ?? {}): string {
    const { rules, given, settings } = this.host;
    const picks = [...(this.#spec.rules.sides ?? []), ...(this.#spec.picks ?? [])];
    const pinned = picks.filter((name) => name in given).map((name) => [name, given[name]]);
    return optionsKey(this.#spec.rules, rules, {
      ...Object.fromEntries(pinned),
      // A game that cost a try must come back with or without the link that it began from.
      seed: this.#context.isLinksSeed && settings.tries ? undefined : (settings.seed ?? undefined),
      daily: settings.daily ? true : undefined,
      '@player': player || undefined,
      '@source': source,
    });
  }
}
