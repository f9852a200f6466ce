import { OptionError } from '../core/errors.js';
import { choice, integer, notation, seconds } from '../core/option-types.js';
import type { Values } from '../core/options.js';
import { MAX_ACTIONS } from '../core/record.js';
import { MAX_SECONDS } from '../core/rules.js';
import { KIND, PHONE, POWER, matches, phoneCell, rowOf } from './board.js';
import { cellName, readPosition, readRows, spellPosition } from './notation.js';

const MIN_SIDE = 5;
const MAX_SIDE = 12;

const rowsOf = (position: unknown) => (typeof position === 'string' ? readRows(position) : undefined);
const highestKind = (rows: number[][] = []) => rows.flat().reduce((highest, stone) => Math.max(highest, stone & KIND), 0);

const board = notation('rows of the stones 1 to 7 and P for the phone, with / between them', null, spellPosition);

export const schema = {
  /** The rule set; `modern` adds line stones, bombs and prisms. */
  rules: choice(['classic', 'modern']),
  /** The board's width: 8, or that of `position`. */
  columns: integer(MIN_SIDE, MAX_SIDE, (_, given) => rowsOf(given.position)?.[0].length ?? 8),
  /** The board's height: 8, or that of `position`. */
  rows: integer(MIN_SIDE, MAX_SIDE, (_, given) => rowsOf(given.position)?.length ?? 8),
  /** How many kinds of stone are dealt: 7, or 6 under modern rules unless `position` holds a seventh. */
  kinds: integer(4, 7, ({ rules }, given) => Math.max(rules === 'modern' ? 6 : 7, highestKind(rowsOf(given.position)))),
  /** The time to play: 60 seconds, or none where `moves` is set; 0 is untimed. */
  timeLimit: seconds(0, MAX_SECONDS, (_, given) => (given.moves ? 0 : 60)),
  /** How many swaps may be made; 0 is no limit. */
  moves: integer(0, MAX_ACTIONS, 0),
  /** The count of stones to beat: 30, or 0 under modern rules; 0 leaves delivery as the only win. */
  goal: integer(0, 1_000_000, ({ rules }) => (rules === 'modern' ? 0 : 30)),
  /** A prepared board in place of a dealt one: rows from the top with `/` between them, `1` to `7` for stones and `P` for the phone. */
  position: { ...board, parse: (input: unknown) => board.parse(typeof input === 'string' ? input.trim().replace(/\n/g, '/') : input) },
};

export type Options = Values<typeof schema>;

function refuse(problem: string, ...others: string[]): never {
  throw new OptionError(`position must ${problem}`, ['position', ...others]);
}

export function check(options: Options): void {
  if (!options.position) return;
  const rows = readRows(options.position);
  const size = { columns: rows[0].length, rows: rows.length };
  const uneven = rows.find((row) => row.length !== size.columns);
  if (uneven) refuse(`have rows of one length, not ${size.columns} and ${uneven.length}`);
  for (const [side, length] of Object.entries(size) as ['columns' | 'rows', number][]) {
    if (length < MIN_SIDE || length > MAX_SIDE) refuse(`have ${MIN_SIDE} to ${MAX_SIDE} ${side}, not ${length}`);
    if (length !== options[side]) refuse(`have the ${options[side]} ${side} that are set, not ${length}`, side);
  }
  const phones = rows.flat().filter((stone) => stone === PHONE).length;
  if (phones !== 1) refuse(`hold one phone (P), not ${phones}`);
  if (highestKind(rows) > options.kinds) refuse(`keep to the ${options.kinds} kinds that are set, not ${highestKind(rows)}`, 'kinds');
  if (options.rules === 'classic' && rows.flat().some((stone) => stone & POWER)) refuse('hold no special stones under classic rules', 'rules');

  const prepared = readPosition(options.position);
  if (rowOf(phoneCell(prepared)) === 0) refuse('have the phone above the bottom row');
  const matched = prepared.cells.find((cell) => matches(prepared.stones, cell));
  if (matched) refuse(`have no three alike in a line, as it has at ${cellName(matched)}`);
}
