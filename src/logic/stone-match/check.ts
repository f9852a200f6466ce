import { OptionError } from '../core/errors.js';
import { BLOCKED, PHONE, POWER, emptyBoard, hasRoom, matches, rowsToExit, tokenCells, type Board } from './board.js';
import { readGoals, stockOf } from './goals.js';
import { cellName, readBoard, readRows } from './notation.js';
import { MAX_SIDE, MIN_SIDE, highestKind, type Options } from './options.js';

/** A quest ends here at the latest. A cramped layout may need a long reshuffle after every swap, and this bounds them. */
export const MOST_QUEST_SWAPS = 1000;

type Name = keyof Options;

function refuse(name: Name, problem: string, ...others: Name[]): never {
  throw new OptionError(`${name} must ${problem}`, [name, ...others]);
}

/** The board as the options give it, before any stone is drawn at random. */
export const preparedBoard = ({ position, layout, columns, rows }: Options): Board =>
  position || layout ? readBoard(position, layout) : emptyBoard(columns, rows);

function checkShape(name: Name, rows: readonly ArrayLike<unknown>[], options: Options): void {
  const size = { columns: rows[0].length, rows: rows.length };
  const uneven = rows.find((row) => row.length !== size.columns);
  if (uneven) refuse(name, `have rows of one length, not ${size.columns} and ${uneven.length}`);
  for (const [side, length] of Object.entries(size) as ['columns' | 'rows', number][]) {
    if (length < MIN_SIDE || length > MAX_SIDE) refuse(name, `have ${MIN_SIDE} to ${MAX_SIDE} ${side}, not ${length}`);
    if (length !== options[side]) refuse(name, `have the ${options[side]} ${side} that are set, not ${length}`, side);
  }
}

function checkKinds(name: 'position' | 'goals', options: Options): void {
  const highest = highestKind({ [name]: options[name] });
  if (highest > options.kinds) refuse(name, `keep to the ${options.kinds} kinds that are set, not ${highest}`, 'kinds');
}

function checkPosition(options: Options, { cells, stones, tiles }: Board): void {
  checkKinds('position', options);
  if (options.rules === 'classic' && stones.some((stone) => stone & POWER))
    refuse('position', 'hold no special stones under classic rules', 'rules');
  const matched = cells.find((cell) => matches(stones, cell));
  if (matched) refuse('position', `have no three alike in a line, as it has at ${cellName(matched)}`);
  const tokens = options.layout ? tokenCells(readBoard(null, options.layout)) : [];
  const astray = cells.find(
    (cell) => !stones[cell] === !(tiles[cell] & BLOCKED) || (tokens.includes(cell) && stones[cell] !== PHONE),
  );
  if (astray) refuse('position', `have _ and P just where layout needs them, which it has not at ${cellName(astray)}`);
}

function checkDelivery(options: Options, board: Board): void {
  for (const name of ['layout', 'goals', 'stars'] as const)
    if (options[name]) refuse(name, 'be left out unless the rules are quest');
  if (!options.position) return;
  const phones = tokenCells(board);
  if (options.position.includes('_')) refuse('position', 'have no gaps (_) unless the rules are quest');
  if (phones.length !== 1) refuse('position', `hold one phone (P), not ${phones.length}`);
  if (!rowsToExit(board, phones[0])) refuse('position', 'have the phone above the bottom row');
}

function checkQuest(options: Options, board: Board): void {
  const source = options.position ? 'position' : 'layout';
  if (options.goal) refuse('goal', 'be left out under quest rules, which take goals');
  if (options.moves > MOST_QUEST_SWAPS)
    refuse('moves', `be at most ${MOST_QUEST_SWAPS} under quest rules, not ${options.moves}`);
  if (!hasRoom(board)) refuse(source, 'leave room for a swap: three stones in a line, and a fourth beside them');
  const landed = tokenCells(board).find((cell) => !rowsToExit(board, cell));
  if (landed) refuse(source, `have each token above the lowest cell of its column, not on ${cellName(landed)}`);

  checkKinds('goals', options);
  const stock = stockOf(board);
  const goals = readGoals(options.goals, board);
  goals.forEach(({ goal, needed }, index) => {
    if (goals.findIndex((other) => other.goal === goal) < index) refuse('goals', `name ${goal} only once`);
    if (stock[goal] === 0) refuse('goals', `leave out ${goal}, since the layout has none`);
    if (needed > stock[goal]) refuse('goals', `keep to the layout's ${stock[goal]} ${goal}, not ${needed}`);
  });
}

export function check(options: Options): void {
  if (options.position) checkShape('position', readRows(options.position), options);
  if (options.layout) checkShape('layout', options.layout.split('/'), options);
  const board = preparedBoard(options);
  (options.rules === 'quest' ? checkQuest : checkDelivery)(options, board);
  if (options.position) checkPosition(options, board);
}
