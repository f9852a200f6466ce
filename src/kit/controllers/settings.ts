import { OptionError, quote } from '../../logic/core/errors.js';
import { kebabCase, parseOption, readOptions, sameValue, type Schema, type Values } from '../../logic/core/options.js';
import { readRuleOptions } from '../../logic/core/runner.js';
import type { Cabinet } from '../cabinet.js';
import { commonSettings } from '../common-settings.js';

type Loose = Record<string, unknown>;

interface Resolved {
  readonly rules: Loose;
  /** The rule options, the looks and the common attributes. */
  readonly values: Loose & Values<typeof commonSettings>;
  readonly problems: string[];
}

export interface SettingsUpdate {
  readonly changed: string[];
  /** A rule option or the seed changed. */
  readonly newGame: boolean;
  /** The visitor made the change. */
  readonly picked: boolean;
  readonly problems: string[];
}

/** Gathers attributes and properties, and checks them together so that their order never matters. */
export class Settings {
  readonly #cabinet: Cabinet;
  readonly #inputs = new Map<string, unknown>();
  #picks: Loose = {};
  #justPicked = false;
  #latest?: Resolved;
  #inForce?: Resolved;

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  get rules(): Loose {
    return (this.#inForce ?? this.#resolved).rules;
  }

  get values(): Resolved['values'] {
    return (this.#inForce ?? this.#resolved).values;
  }

  set(name: string, input: unknown): void {
    if (input == null) this.#inputs.delete(name);
    else this.#inputs.set(name, input);
    this.#latest = undefined;
    this.#cabinet.host.requestUpdate();
  }

  /** The value that an option is about to have. Reading it puts nothing into force. */
  peek(name: string): unknown {
    return structuredClone(this.#resolved.values[name]);
  }

  isOpen(name: string): boolean {
    return !this.#inputs.has(name) && (this.#cabinet.definition.picks?.includes(name) ?? false);
  }

  pick(choice: Loose): void {
    this.#picks = { ...this.#picks, ...choice };
    this.#latest = undefined;
    this.#justPicked = true;
  }

  /** Takes over the picks of a saved game, which is no change of game. */
  adopt(choice: Loose): void {
    this.#picks = choice;
    this.#inForce = this.#latest = this.#resolve();
  }

  /** Puts what was set into force, and says what that changed. */
  commit(): SettingsUpdate | undefined {
    const before = this.#inForce;
    const now = this.#resolved;
    if (now === before) return undefined;
    const picked = this.#justPicked;
    this.#inForce = now;
    this.#justPicked = false;
    const changed = Object.keys(now.values).filter((name) => !before || !sameValue(before.values[name], now.values[name]));
    const problems = now.problems.filter((problem) => !before?.problems.includes(problem));
    return { changed, newGame: changed.some((name) => name === 'seed' || name in now.rules), picked, problems };
  }

  get #resolved(): Resolved {
    return (this.#latest ??= this.#resolve());
  }

  #resolve(): Resolved {
    const { rules, settings } = this.#cabinet.definition;
    const problems: string[] = [];
    const others = { ...settings, ...commonSettings };
    const given = { ...this.#picks, ...this.#accepted(rules.schema, problems) };
    for (;;) {
      try {
        const ruleValues = readRuleOptions(rules, given);
        return { rules: ruleValues, values: { ...readOptions(others, this.#accepted(others, problems)), ...ruleValues }, problems };
      } catch (error) {
        const names = Object.keys(given);
        if (!(error instanceof OptionError) || names.length === 0) throw error;
        const named = names.filter((name) => error.options.includes(name));
        const conflicting = named.length > 0 ? named : names;
        problems.push(`${conflicting.map((name) => `${kebabCase(name)}=${quote(given[name])}`).join(', ')}: ${error.message}`);
        for (const name of conflicting) Reflect.deleteProperty(given, name);
      }
    }
  }

  /** The inputs for a schema that are right in themselves. An empty attribute, as a template leaves it, is the default. */
  #accepted(schema: Schema, problems: string[]): Loose {
    const accepted: Loose = {};
    for (const [name, input] of this.#inputs) {
      if (!Object.hasOwn(schema, name)) continue;
      try {
        accepted[name] = parseOption(kebabCase(name), schema[name], input);
      } catch (error) {
        if (input !== '') problems.push((error as OptionError).message);
      }
    }
    return accepted;
  }
}
