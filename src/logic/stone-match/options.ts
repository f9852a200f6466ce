import { choice, integer, notation, seconds } from '../core/option-types.js';
import { sparse, type Option, type Values } from '../core/options.js';
import { MAX_ACTIONS } from '../core/record.js';
import { MAX_SECONDS } from '../core/rules.js';
import { KIND } from './board.js';
import { readStars, spellGoals } from './goals.js';
import { readRows, spellLayout, spellPosition } from './notation.js';

export const MIN_SIDE = 5;
export const MAX_SIDE = 12;

type Given = Readonly<Record<string, unknown>>;

const stonesOf = ({ position }: Given) => (typeof position === 'string' ? readRows(position) : undefined);
const rowsOf = (given: Given) => stonesOf(given) ?? (given.layout as string | undefined)?.split('/');

/** The highest kind that the position holds or the goals name. */
export const highestKind = (given: Given): number =>
  [...(stonesOf(given)?.flat() ?? []), ...(String(given.goals).match(/(?<=stone-)\d/g) ?? [])].reduce<number>(
    (highest, stone) => Math.max(highest, Number(stone) & KIND),
    0,
  );

/** A picture of the board, in which a line break parts two rows as a slash does. */
function picture(allowed: string, spell: (text: string) => string | undefined): Option<string | null> {
  const option = notation(`rows of ${allowed}, with / between them`, null, spell);
  return {
    ...option,
    parse: (input) => option.parse(typeof input === 'string' ? input.trim().replace(/\n/g, '/') : input),
  };
}

export const schema = {
  /** The rule set; `modern` adds line stones, bombs and prisms, and `quest` adds layouts and goals to those. */
  rules: choice(['classic', 'modern', 'quest']),
  /** The board's width: 8, or that of `position` or `layout`. */
  columns: integer(MIN_SIDE, MAX_SIDE, (_, given) => rowsOf(given)?.[0].length ?? 8),
  /** The board's height: 8, or that of `position` or `layout`. */
  rows: integer(MIN_SIDE, MAX_SIDE, (_, given) => rowsOf(given)?.length ?? 8),
  /** How many kinds of stone there are. It is 7 wherever `position` or `goals` has a seventh. */
  kinds: integer(4, 7, ({ rules }, given) => Math.max(rules === 'classic' ? 7 : 6, highestKind(given))),
  /** The time to play; 0 is untimed, as is a game with `moves`. */
  timeLimit: seconds(0, MAX_SECONDS, ({ rules }, given) => (given.moves || rules === 'quest' ? 0 : 60)),
  /** How many swaps may be made; 0 is no limit, as a quest with `time-limit` has. */
  moves: integer(0, MAX_ACTIONS, ({ rules, timeLimit }) => (rules === 'quest' && !timeLimit ? 25 : 0)),
  /** Classic and modern: the count of stones to beat; 0 leaves delivery as the only win. */
  goal: integer(0, 1_000_000, ({ rules }) => (rules === 'classic' ? 30 : 0)),
  /** A prepared board in place of a random one: rows from the top with `/` between them, `1` to `7` for stones and `P` for the phone. */
  position: picture('the stones 1 to 7 and P for the phone', spellPosition),
  /** Quest: the board's shape and what is on it, in rows from the top. */
  layout: sparse(picture('the marks . _ ~ = # % and P', spellLayout)),
  /** Quest: what must all be done to win. By default, to clear whatever the layout holds, or else to score 5,000. */
  goals: sparse(notation('a list such as "stone-1 20, frost, crates, tokens, score 5000"', null, spellGoals)),
  /** Quest: the scores at which a win has two stars and three. */
  stars: sparse(notation('two scores, the lower first', null, readStars)),
};

export type Options = Values<typeof schema>;
