import { ActionError, OptionError } from '../core/errors.js';
import { decimal } from '../core/option-types.js';
import { parseOption } from '../core/options.js';
import { Random } from '../core/random.js';
import {
  POINTS,
  QUIET_LIMIT,
  countPoints,
  keyOf,
  legalMoves,
  maskOf,
  piecesOf,
  type Move,
  type Position,
} from './board.js';
import { SOLVED_PLIES, bestLead, pliesToLimit } from './last-plies.js';
import { MAX_PLY } from './move-stack.js';
import { OPENING, readPosition, writeMove, writePosition } from './notation.js';
import { schema, type Level } from './options.js';
import { learnPatterns } from './patterns.js';
import { Search, WIN, type Temper } from './search.js';

/** `oversight` is the share of the board on which a level overlooks captures, drawn afresh each turn. */
const STRENGTHS: Record<Level, { nodes: number; tableBits: number; oversight: number; whim: number }> = {
  easy: { nodes: 1, tableBits: 4, oversight: 0.4, whim: 40 },
  medium: { nodes: 600, tableBits: 10, oversight: 0, whim: 24 },
  hard: { nodes: 600_000, tableBits: 18, oversight: 0, whim: 0 },
};

/** For this many plies every level strays a little, so that openings vary with the seed. */
const OPENING_PLIES = 6;
const OPENING_WHIM = 60;

/** One first move and its mirror image would otherwise open nearly every game. */
const FIRST_MOVES_SHUNNED = 0.6;

export const FLAWLESS: Temper = { blindSpots: 0, shunned: 0, whim: 0, salt: 0 };

/** A position's best move, and its value to the side that makes it. A forced move is not searched, and has no value. */
export type Verdict = readonly [move: Move, value?: number];

/** Searches ever deeper until `isSpent` says so, though always one ply at least. It yields wherever it can be paused. */
export function* deepen(
  root: Position,
  history: Position[],
  pliesLeft: number,
  tableBits: number,
  temper: Temper,
  isSpent: (nodes: number) => boolean,
): Generator<undefined, Verdict> {
  const moves = legalMoves(root);
  if (moves.length === 1) return [moves[0]];
  yield* learnPatterns();

  const whites = (position: Position) => countPoints(piecesOf(position, 'white'));
  const quiet = history.length - 1 - history.findLastIndex((position) => whites(position) !== whites(root));
  // A third occurrence is a draw. The side ahead shuns the second too, and so makes progress instead of shuffling.
  const isAhead = countPoints(root.own) > countPoints(root.foe);
  const met = new Set<number>();
  const drawn = history.map((position) =>
    met.size === met.add(keyOf(position)).size || isAhead ? position : undefined,
  );

  const search = new Search(drawn, pliesLeft, tableBits, temper);
  let value = 0;
  for (let depth = 1; depth < MAX_PLY / 3; depth++) {
    const steps = search.explore(root.own, root.foe, depth, -WIN, WIN, 0, Math.min(quiet, QUIET_LIMIT - 1));
    let step = steps.next();
    for (; !step.done; step = steps.next()) {
      if (depth > 1 && isSpent(search.nodes)) return [search.best as Move, value];
      yield;
    }
    value = step.value;
    if (WIN - Math.abs(value) < depth || isSpent(search.nodes)) break;
  }
  return [search.best as Move, value];
}

/** Finds a level's move in an unfinished game, in steps of well under a millisecond. A seed gives the same move on any device. */
export function* think(
  position: Position,
  history: Position[],
  level: Level,
  seed: string,
  plyLimit = 0,
): Generator<undefined, string> {
  const pliesLeft = pliesToLimit(plyLimit, history.length);
  if (level !== 'easy' && pliesLeft <= SOLVED_PLIES)
    return writeMove((yield* bestLead(position, pliesLeft))[1] as Move);
  const { nodes, tableBits, oversight, whim } = STRENGTHS[level];
  const text = writePosition(position);
  const random = new Random(`${seed} ${history.length} ${text}`);
  const somePoints = (share: number) => maskOf(POINTS.filter(() => random.next() < share));
  const temper = {
    blindSpots: somePoints(oversight),
    shunned: somePoints(text === OPENING ? FIRST_MOVES_SHUNNED : 0),
    whim: Math.max(whim, history.length < OPENING_PLIES ? OPENING_WHIM : 0),
    salt: random.below(1 << 25),
  };
  return writeMove(
    (yield* deepen(position, history, pliesLeft, tableBits, temper, (searched) => searched >= nodes))[0],
  );
}

export interface BestMoveOptions {
  /** How long to think, in milliseconds. The default is 1000. */
  readonly timeMs?: number;
  /** The game's earlier positions, oldest first. With them the draw rules are taken into account. */
  readonly history?: readonly string[];
}

/**
 * The move that the engine likes best, at full strength. It blocks while it thinks.
 * Throws `OptionError` for a bad argument, and `ActionError` where the side to move has already lost.
 */
export function bestMove(position: string, options?: BestMoveOptions): string {
  // eslint-disable-next-line no-restricted-globals -- the caller asks for a time; no game's rules depend on it
  const now = () => Date.now();
  const deadline = now() + (parseOption('timeMs', decimal(0, 3_600_000, 0, 'ms'), options?.timeMs ?? 1000) as number);
  const read = (name: string, text: unknown) =>
    readPosition(parseOption(name, schema.position, text) as string) as Position;
  const root = read('position', position);
  const texts = options?.history ?? [];
  if (!Array.isArray(texts)) throw new OptionError('history must be an array of positions', ['history']);
  const history = texts.map((text) => read('history', text));
  // Some callers keep the current position at the end of their list.
  if (history.length && keyOf(history[history.length - 1]) === keyOf(root)) history.pop();
  if (!legalMoves(root).length)
    throw new ActionError(`${root.turn} has no move in "${position}": the game is over`, 'game-over');

  const tableBits = deadline - now() > 300 ? 20 : 17;
  const steps = deepen(root, history, Infinity, tableBits, FLAWLESS, () => now() >= deadline);
  for (;;) {
    const step = steps.next();
    if (step.done) return writeMove(step.value[0]);
  }
}
