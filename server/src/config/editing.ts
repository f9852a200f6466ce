// What the owner's page may change in the file: dates, stock, texts and the levels' rule options.
import { applyEdits, modify, parse, type JSONPath } from 'jsonc-parser';
import { Refusal } from '../errors.js';
import { camelCase, isObject, quote } from '../logic.js';

/** One value of a board, as it is written in the file. */
export interface Setting {
  /** Such as `prizes.coffee.stock`. It holds ids and not places, so it means the same after a list is reordered. */
  readonly name: string;
  readonly value: string;
}

type Found = Setting & { readonly path: JSONPath };
type Table = Record<string, unknown>;

const keyIn = (table: Table, name: string) => Object.keys(table).find((key) => camelCase(key) === name) ?? name;

function settingsIn(table: unknown, path: JSONPath, prefix: string, names: string[]): Found[] {
  const given = isObject(table) ? table : {};
  return [...new Set(names)].map((name) => {
    const key = keyIn(given, name);
    return { name: prefix + name, path: [...path, key], value: [given[key] ?? ''].flat().join('\n') };
  });
}

const ruleNames = (table: unknown) =>
  Object.keys(table ?? {})
    .filter((key) => !['id', 'options'].includes(key))
    .map(camelCase);

function findSettings(text: string, name: string): Found[] {
  const board: Table = parse(text).boards[name];
  const root = ['boards', name];
  const inItems = (key: string, find: (item: Table, path: JSONPath, prefix: string) => Found[]) =>
    ([board[key] ?? []].flat() as Table[]).flatMap((item, index) =>
      find(item, [...root, key, ...(Array.isArray(board[key]) ? [index] : [])], `${key}.${String(item.id).trim()}.`),
    );
  return [
    ...settingsIn(board, root, '', ['opens', 'closes', 'tries']),
    ...settingsIn(board.entry, [...root, 'entry'], 'entry.', ['consent', 'optIn', 'terms', 'privacy']),
    ...inItems('prizes', (...at) => settingsIn(...at, ['label', 'stock', 'perDay', 'expires'])),
    ...inItems('levels', (level, path, prefix) => [
      ...settingsIn(level, path, prefix, ['label', 'text', ...ruleNames(level)]),
      ...settingsIn(level.options, [...path, 'options'], prefix, ruleNames(level.options)),
    ]),
  ];
}

export const settingsOf = (text: string, board: string): Setting[] =>
  findSettings(text, board).map(({ name, value }) => ({ name, value }));

/** The text with these values by name, and with its comments as they were. Empty text takes a key out. */
export function withChanges(text: string, board: string, changes: Table): string {
  const settings = findSettings(text, board);
  return Object.entries(changes).reduce((edited, [name, input]) => {
    const setting = settings.find((each) => each.name === name);
    if (!setting) throw new Refusal('bad-settings', `${quote(name)} cannot be changed here`);
    if (!['string', 'number'].includes(typeof input))
      throw new Refusal('bad-settings', `${name} must be text or a number, not ${quote(input)}`);
    const typed = String(input).trim();
    if (typed === setting.value) return edited;
    const value = /^(0|[1-9]\d{0,14})$/.test(typed) ? Number(typed) : typed || undefined;
    return applyEdits(edited, modify(edited, setting.path, value, {}));
  }, text);
}
