// A level is a `label`, its attributes as `source`, and perhaps a `sheet`: what was painted on it when it was larger.
import { attributeText } from '../playground/markup.js';
import { attributesIn } from '../playground/setup.js';
import { SIDES, readLayout, resized, writeLayout } from './layout.js';

export const BLANK = { label: '', source: `moves="20" kinds="5" layout="${writeLayout(resized([], 7, 7))}"` };

export const isAlike = (first, second) => first.label === second.label && first.source === second.source;

export const isUntouched = (levels) => levels.length === 1 && isAlike(levels[0], BLANK);

export const attributesOf = ({ source }) => attributesIn(source) ?? new Map();

/** The set-up's `settings` hold for a level that has none of its own. */
export function gridOf(level, settings) {
  const all = new Map([...settings, ...attributesOf(level)]);
  if (all.has('layout')) return readLayout(all.get('layout'));
  return resized([], Number(all.get('columns')) || 8, Number(all.get('rows')) || 8);
}

/** Empty text takes an attribute away. */
export function withAttributes(level, values) {
  const attributes = attributesOf(level);
  for (const [name, value] of Object.entries(values)) {
    if (value) attributes.set(name, value);
    else attributes.delete(name);
  }
  return { ...level, source: attributeText(attributes) };
}

/** A layout gives the size itself. */
export const withGrid = (level, grid) => withAttributes(level, { layout: writeLayout(grid), columns: '', rows: '' });

/** What a smaller board leaves out is there again when it grows. */
export function withSize(level, grid, columns, rows) {
  const sheet = resized(readLayout(level.sheet ?? ''), SIDES.at(-1), SIDES.at(-1));
  grid.forEach((marks, row) => sheet[row].splice(0, marks.length, ...marks));
  return { ...withGrid(level, resized(sheet, columns, rows)), sheet: writeLayout(sheet) };
}
