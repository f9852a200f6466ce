import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dayIn } from '../days.js';
import { SetupError } from '../errors.js';
import { OptionError, camelCase, flag, integer, isObject, quote, readOptions, seconds } from '../logic.js';
import { readJson } from './json.js';

const WEEK = 7 * 24 * 60 * 60;

const field = <Value>(allowed: string, fallback: Value, parse: (input: unknown) => Value | undefined) => ({
  allowed,
  default: fallback,
  parse,
});

const table = (allowed: string) =>
  field<Record<string, unknown>>(allowed, {}, (input) => (isObject(input) ? input : undefined));

function readZone(input: unknown): string | null | undefined {
  const isOn = flag().parse(input);
  if (isOn !== undefined) return isOn ? 'UTC' : null;
  try {
    const zone = String(input).trim();
    dayIn(zone, 0);
    return zone;
  } catch {
    return undefined;
  }
}

const SERVER = {
  origins: field<unknown[]>('a list', [], (input) => [input].flat()),
  boards: table('an object with a board under each name'),
  rateLimit: integer(0, 1_000_000, 600),
  proxies: integer(0, 10, 0),
};

const BOARD = {
  game: field('a tag, or the path of a module', '', (input) => (typeof input === 'string' ? input.trim() : undefined)),
  options: table("an object of the game's options"),
  daily: field('a time zone such as "UTC" or "Europe/Madrid"', null, readZone),
  tries: integer(0, 1_000_000, 0),
  prizesPerDay: integer(0, 1_000_000, 1),
  allowance: seconds(0, WEEK, 3600),
  signed: flag(),
};

export type Config = ReturnType<typeof readConfig>;
export type BoardConfig = ReturnType<typeof readBoard>;

function refuse(place: string, problem: string): never {
  throw new SetupError(`${place}: ${problem}`);
}

/** Keys may be spelt as attributes are. */
function inCamelCase(place: string, given: unknown): Record<string, unknown> {
  if (!isObject(given)) refuse(place, `must be an object, not ${quote(given)}`);
  const names = Object.keys(given).map(camelCase);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) refuse(place, `${twice} is given twice`);
  return Object.fromEntries(Object.values(given).map((value, index) => [names[index], value]));
}

function readFields<Schema extends typeof SERVER | typeof BOARD>(place: string, schema: Schema, given: unknown) {
  try {
    return readOptions(schema, inCamelCase(place, given));
  } catch (error) {
    if (error instanceof OptionError) refuse(place, error.message);
    throw error;
  }
}

function readOrigin(place: string, input: unknown): string {
  if (input === '*') return input;
  const url = typeof input === 'string' ? URL.parse(input) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.host.includes('*'))
    refuse(place, `must be an origin such as "https://example.org", or "*", not ${quote(input)}`);
  if (url.href !== `${url.origin}/`) refuse(place, `must be an origin with no path: "${url.origin}"`);
  return url.origin;
}

function readBoard(file: string, name: string, given: unknown) {
  const place = `${file}: boards.${name}`;
  if (!/^[\w-]{1,64}$/.test(name)) refuse(place, "a board's name must be 1 to 64 of A to Z, a to z, 0 to 9, - and _");
  const { game, options, ...fields } = readFields(place, BOARD, given);
  if (!game) refuse(place, 'game is missing');
  if ('seed' in options) refuse(`${place}.options`, 'seed must be left out, since the server deals it');
  return {
    ...fields,
    name,
    place,
    /** A tag, or a module's `file:` URL. */
    source: /^\.{0,2}\//.test(game) ? pathToFileURL(resolve(dirname(file), game)).href : game.toLowerCase(),
    options: inCamelCase(`${place}.options`, options),
  };
}

/** Throws a `SetupError` that names the place of the first mistake. */
export function readConfig(file: string) {
  const { origins, boards, ...limits } = readFields(file, SERVER, readJson(file));
  if (Object.keys(boards).length === 0) refuse(file, 'boards must hold at least one board');
  return {
    ...limits,
    origins: origins.map((origin, index) => readOrigin(`${file}: origins[${index}]`, origin)),
    boards: Object.entries(boards).map(([name, board]) => readBoard(file, name, board)),
  };
}
