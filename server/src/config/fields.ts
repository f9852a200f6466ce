// Reads the objects of a configuration, and names the place of each mistake.
import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SetupError } from '../errors.js';
import { OptionError, camelCase, isObject, quote, readOptions, type Schema } from '../logic.js';

export function refuse(place: string, problem: string): never {
  throw new SetupError(`${place}: ${problem}`);
}

export const field = <Value>(allowed: string, fallback: Value, parse: (input: unknown) => Value | undefined) => ({
  allowed,
  default: fallback,
  parse,
});

export const table = (allowed: string) =>
  field<Record<string, unknown>>(allowed, {}, (input) => (isObject(input) ? input : undefined));

/** One item may stand for a list of one. */
export const list = () => field<unknown[]>('a list', [], (input) => [input].flat());

/** Empty where it is left out. */
export const words = (most: number) =>
  field(`text of up to ${most} characters`, '', (input) => {
    const text = ['string', 'number'].includes(typeof input) ? String(input).trim() : undefined;
    return text !== undefined && text.length <= most && !text.includes('\0') ? text : undefined;
  });

export const webAddress = () =>
  field('an address that starts with https:// or http://, with no password in it', '', (input) => {
    const url = typeof input === 'string' ? URL.parse(input) : null;
    if (input === '') return input;
    return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url.href : undefined;
  });

/** What a board and a table both have. */
export const GAME = {
  game: field('a tag, or the path of a module', '', (input) => (typeof input === 'string' ? input.trim() : undefined)),
  options: table("an object of the game's options"),
};

/** A tag, or a module's `file:` URL. That changes with the file, since Node runs each URL only once. */
export function sourceOf(file: string, game: string): string {
  if (!/^\.{0,2}\//.test(game)) return game.toLowerCase();
  const path = resolve(dirname(file), game);
  return `${pathToFileURL(path)}?${statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? ''}`;
}

export const isName = (text: string): boolean => /^[\w-]{1,64}$/.test(text);
export const NAME_RULE = 'must be 1 to 64 of A to Z, a to z, 0 to 9, - and _';

/** Keys may be spelt as attributes are. */
export function inCamelCase(place: string, given: unknown): Record<string, unknown> {
  if (!isObject(given)) refuse(place, `must be an object, not ${quote(given)}`);
  const names = Object.keys(given).map(camelCase);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) refuse(place, `${twice} is given twice`);
  return Object.fromEntries(Object.values(given).map((value, index) => [names[index], value]));
}

export function readFields<Fields extends Schema>(place: string, schema: Fields, given: unknown) {
  try {
    return readOptions(schema, inCamelCase(place, given));
  } catch (error) {
    if (error instanceof OptionError) refuse(place, error.message);
    throw error;
  }
}

/** A game's rule options, which only its rules can check. */
export function readRuleOptions(place: string, given: unknown): Record<string, unknown> {
  const options = inCamelCase(place, given);
  if ('seed' in options) refuse(place, 'seed must be left out, since the server deals it');
  return options;
}
