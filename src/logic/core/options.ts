import { OptionError, quote } from './errors.js';

/** Values by name, before anything is known of them. */
export type Loose = Record<string, unknown>;

/** A default, or a function of the options declared earlier and of those that were given. */
export type Default<Value> = Value | ((earlier: Loose, given: Loose) => Value);

/** One option's whole declaration. Parsing, errors, the manifest, the manual and the playground follow from it. */
export interface Option<Value = unknown> {
  readonly default: Default<Value>;
  /** What may be given, worded to follow "must be". */
  readonly allowed: string;
  /** Reads a typed value or an attribute's text; undefined where it is wrong. Its own output reads back unchanged. */
  readonly parse: (input: unknown) => Value | undefined;
  readonly choices?: readonly string[];
  readonly range?: readonly [min: number, max: number];
  /** A record leaves it out while it is null or 0. */
  readonly isSparse?: boolean;
  /** It holds the URL of a picture, or a list of them, which the element then fetches ahead. */
  readonly isImage?: boolean;
}

/** For an option that joins a released game, so that a server with an earlier release still takes games without it. */
export const sparse = <Value>(option: Option<Value>): Option<Value> => ({ ...option, isSparse: true });

export type Schema = Readonly<Record<string, Option>>;

/** The checked values of a schema's options. */
export type Values<S extends Schema> = {
  readonly [Name in keyof S]: S[Name] extends Option<infer Value> ? Value : never;
};

/** What may be given for a schema's options: a typed value or its text. Null and undefined mean the default. */
export type Inputs<S extends Schema> = { -readonly [Name in keyof S]?: Values<S>[Name] | (string & {}) | null };

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const camelCase = (name: string): string => name.replace(/-./g, (dashed) => dashed[1].toUpperCase());

/** The value of one option that was given. A flag is also on when given its own name, as in HTML. */
export function parseOption(name: string, option: Option, input: unknown): unknown {
  const isOwnName =
    typeof option.default === 'boolean' && typeof input === 'string' && input.trim().toLowerCase() === kebabCase(name);
  const value = isOwnName || option.parse(input);
  if (value === undefined) throw new OptionError(`${name} must be ${option.allowed}, not ${quote(input)}`, [name]);
  return value;
}

/** Every option's value, in the schema's order. Throws `OptionError` at the first that is wrong or unknown. */
export function readOptions<S extends Schema>(schema: S, inputs: object): Values<S> {
  const given: Record<string, unknown> = {};
  for (const [name, input] of Object.entries(inputs)) {
    if (!Object.hasOwn(schema, name)) {
      throw new OptionError(`${quote(name)} is not an option; the options are ${Object.keys(schema).join(', ')}`, [
        name,
      ]);
    }
    if (input != null) given[name] = parseOption(name, schema[name], input);
  }
  const values: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(schema)) {
    values[name] =
      given[name] ?? (typeof option.default === 'function' ? option.default(values, given) : option.default);
  }
  return values as Values<S>;
}

/** Option values are plain JSON, so their text compares them. */
export const sameValue = (first: unknown, second: unknown): boolean => JSON.stringify(first) === JSON.stringify(second);
