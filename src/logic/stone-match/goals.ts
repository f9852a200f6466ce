import { readInteger } from '../core/option-types.js';
import { CRATE, FROST, PHONE, type Board } from './board.js';

/** One of a quest's goals. `done` stops at `needed`. */
export interface Goal {
  /** `stone-1` to `stone-7`, `frost`, `crates`, `tokens` or `score`. */
  readonly goal: string;
  readonly needed: number;
  readonly done: number;
}

const MOST_NEEDED = 10_000_000;
/** The goal of a quest with nothing on its board to clear. */
const PLAIN_GOAL = 'score 5000';

const GOAL = /(?:stone[- ]?([1-7])|(frost|crate|token|score)s?)\b[ :=x×]*(\d{1,3}(?:[,. ]\d{3})+(?!\d)|\d+)?/g;

/** What a board holds for each goal that needs no count. */
export function stockOf({ cells, stones, tiles }: Board): Record<string, number> {
  const total = (count: (cell: number) => number) => cells.reduce((sum, cell) => sum + count(cell), 0);
  return {
    frost: total((cell) => tiles[cell] & FROST),
    crates: total((cell) => Number((tiles[cell] & CRATE) > 0)),
    tokens: total((cell) => Number(stones[cell] === PHONE)),
  };
}

/** A list of goals in its own spelling, from tidied text. */
export function spellGoals(text: string): string | undefined {
  const goals = [...text.matchAll(GOAL)].map(([, kind, word, digits]) => {
    const name = kind ? `stone-${kind}` : /^[ct]/.test(word) ? `${word}s` : word;
    if (!digits) return kind || word === 'score' ? undefined : name;
    const count = readInteger(digits);
    return count > 0 && count <= MOST_NEEDED ? `${name} ${count}` : undefined;
  });
  const isWhole = /^[ ,;、]*$/.test(text.replace(GOAL, '')) && goals.length > 0 && goals.every(Boolean);
  return isWhole ? goals.join(', ') : undefined;
}

/** The goals as a game on this board begins. With none given, they are to clear whatever it holds. */
export function readGoals(text: string | null, board: Board): Goal[] {
  const stock = stockOf(board);
  const held = Object.keys(stock).filter((name) => stock[name] > 0);
  return (text ?? (held.join(', ') || PLAIN_GOAL)).split(', ').map((item) => {
    const [goal, count] = item.split(' ');
    return { goal, needed: count ? Number(count) : stock[goal], done: 0 };
  });
}

/** Two scores, however their thousands are parted. */
export function readStars(text: string): readonly [two: number, three: number] | undefined {
  const readings = [/\d{1,3}([,.]\d{3})+(?!\d)|\d+/g, /\d+/g, /\d{1,3}( \d{3})+(?!\d)|\d+/g];
  const scores = readings.map((number) => text.match(number)).find((found) => found?.length === 2);
  if (!scores || /[^\d ,.;/]/.test(text)) return undefined;
  const [two, three] = scores.map((digits) => readInteger(digits));
  return two > 0 && two <= three && three <= MOST_NEEDED ? [two, three] : undefined;
}
