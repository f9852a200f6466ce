// How an author is told of a mistake.
import { quote } from './errors.js';
import { isObject } from './record.js';
import type { Option } from './options.js';

// The platform's own, in browsers and in Node. This folder is compiled without either's types.
declare const console: { error(error: Error): void };

export type Demand = (isMet: unknown, what: string) => asserts isMet;

/** Throws a `TypeError` that begins with the name of the function that was misused. */
export const demandOf =
  (caller: string): Demand =>
  (isMet, what) => {
    if (!isMet) throw new TypeError(`${caller}: ${what}`);
  };

const logged = new Set<string>();

/** For a mistake that the game can be played with: it is an error in the console, once. */
export function logOnce(message: string): void {
  if (!logged.has(message)) console.error(new Error(message));
  logged.add(message);
}

/** Names that the platform and test tools look for on any object. */
const PROBES = /^(toJSON|then|inspect|nodeType|length|href|asymmetricMatch|[$_@].*)$/;

/** Calls `onMiss` when a name that the object lacks is read. Those that it has are read as fast as ever. */
export function watchMisses(object: object, onMiss: (name: string) => void): void {
  const get = (plain: object, name: string | symbol) =>
    typeof name === 'symbol' || name in plain || PROBES.test(name) ? Reflect.get(plain, name, object) : onMiss(name);
  Object.setPrototypeOf(object, new Proxy({}, { get }));
}

const copies = new WeakMap<object, object>();

/** A copy of a game's options or settings, in which a read of one that was never declared is logged. */
export function watched(tag: string, noun: string, values: object): object {
  let copy = copies.get(values);
  if (!copy) {
    copies.set(values, (copy = { ...values }));
    watchMisses(copy, (name) => logOnce(`<${tag}> has no ${noun} "${name}"`));
  }
  return copy;
}

export function demandFields(demand: Demand, given: object, fields: readonly string[]): void {
  for (const field in given)
    demand(fields.includes(field), `"${field}" is not one of its fields, which are ${fields.join(', ')}`);
}

/** `noun` is what one of these declarations is called. */
export function demandSchema(demand: Demand, noun: string, schema: unknown): void {
  demand(isObject(schema), `the ${noun}s must be an object, by name, and not ${quote(schema)}`);
  for (const [name, option] of Object.entries(schema as Record<string, Option | undefined>)) {
    demand(/^[a-z][a-zA-Z\d]*$/.test(name), `the ${noun} "${name}" must be named in camelCase`);
    demand(
      option?.parse,
      `the ${noun} "${name}" must be made with integer, decimal, seconds, choice, flag, text or image`,
    );
    const fallback = option.default;
    const isSound = fallback === null || typeof fallback === 'function' || option.parse(fallback) !== undefined;
    demand(isSound && fallback !== undefined, `the default of "${name}" must be ${option.allowed}`);
  }
}
