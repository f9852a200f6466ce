import { defineRules } from '../core/define-rules.js';
import { ActionError, quote } from '../core/errors.js';
import type { ContextOf, Emit } from '../core/rules.js';
import type { Seat } from '../core/seats.js';
import {
  QUIET_LIMIT,
  canMove,
  countPoints,
  keyOf,
  landings,
  leaderIn,
  legalMoves,
  otherSide,
  piecesOf,
  play,
  routes,
} from './board.js';
import type { Move, Position, Side } from './board.js';
import { POINT_NAMES, pointNames, readMove, readPosition, writeMove, writePosition } from './notation.js';
import { schema } from './options.js';
import type { WuzifeiBoardTypes, WuzifeiBoardWorld } from './types.js';

type Context = ContextOf<WuzifeiBoardTypes>;

/** The side that the outcome and the score speak for: the lone human's, or else White. */
export const homeSide = ({ white, black }: Record<Side, Seat>): Side =>
  black === 'human' && white !== 'human' ? 'black' : 'white';

export const winnerOf = (ending: WuzifeiBoardWorld['ending']): Side | null =>
  (ending?.winner as Side | undefined) ?? null;

function countOccurrence({ occurrences, position }: WuzifeiBoardWorld, change: number): number {
  const key = keyOf(position);
  const count = (occurrences.get(key) ?? 0) + change;
  occurrences.set(key, count);
  return count;
}

function show(world: WuzifeiBoardWorld, position: Position, quiet: number): void {
  world.position = position;
  world.quiet = quiet;
  world.score = countPoints(piecesOf(position, homeSide(world.options)));
}

function arrive(world: WuzifeiBoardWorld, position: Position, quiet: number, { end }: Context): void {
  show(world, position, quiet);
  if (!canMove(position)) end(otherSide(position.turn), position.own ? 'blocked' : 'captured');
  else if (countOccurrence(world, 1) === 3) end('draw', 'repetition');
  else if (quiet === QUIET_LIMIT) end('draw', 'no-progress');
  else if (world.plies.length === (world.options.plyLimit || Infinity)) end(leaderIn(position) ?? 'draw', 'ply-limit');
}

function agreeDraw(world: WuzifeiBoardWorld, { end }: Context): void {
  const leader = leaderIn(world.position);
  if (leader && world.options[leader] === 'computer')
    throw new ActionError('"draw" is refused: the computer has more pieces', 'draw-declined');
  end('draw', 'agreed');
}

function findMove(position: Position, action: string): Move {
  const { own, foe, turn } = position;
  const refuse = (problem: string, code?: string) => new ActionError(`${quote(action)} is refused: ${problem}`, code);
  const wanted = readMove(action);
  if (!wanted) throw refuse('an action is a move (a1-c3, c1-c3xd2), undo, draw, resign white or resign black');
  const { from, to, taken } = wanted;
  if (!((own >> from) & 1)) throw refuse(`${turn} is to move and has no piece on ${POINT_NAMES[from]}`, 'no-piece');
  const open = landings(from, own | foe);
  if (!((open >> to) & 1))
    throw refuse(`${POINT_NAMES[from]} can slide to ${pointNames(open).join(', ') || 'no point'}`, 'no-path');
  const moves = routes(position, from, to);
  const move = !taken && moves.length === 1 ? moves[0] : moves.find((route) => route.taken === taken);
  if (!move) throw refuse(`play ${moves.map(writeMove).join(' or ')}`, taken ? 'no-capture' : 'choose-capture');
  return move;
}

function makeMove(world: WuzifeiBoardWorld, move: Move, context: Context): void {
  const { tell: emit } = context;
  const { position: before, quiet } = world;
  const text = writeMove(move);
  world.plies.push({ move, before, quietBefore: quiet });
  arrive(world, play(before, move), move.taken ? 0 : quiet + 1, context);
  emit?.({ type: 'piece-move', move: text, position: writePosition(world.position), side: before.turn });
  if (move.taken) {
    emit?.({
      type: 'piece-capture',
      kind: countPoints(move.taken) > 1 ? 'lift' : 'clamp',
      points: pointNames(move.taken),
      side: before.turn,
    });
  }
  context.recordAs(text);
}

function undo(world: WuzifeiBoardWorld, emit: Emit<WuzifeiBoardTypes>): void {
  const ply = world.plies.pop();
  if (!ply) throw new ActionError('"undo" is refused: no move has been made', 'no-undo');
  countOccurrence(world, -1);
  show(world, ply.before, ply.quietBefore);
  world.undos++;
  emit?.({ type: 'take-back', move: ply.move, position: ply.before });
}

export const rules = defineRules<WuzifeiBoardTypes>({
  name: 'wuzifei-board',
  revision: 1,
  options: schema,
  events: ['piece-move', 'piece-capture'],
  ranking: null,
  sides: ['white', 'black'],
  turn: ({ position }) => position.turn,
  jointActions: ['undo', 'draw'],
  homeSide,

  create(context) {
    const { options, seed } = context;
    const position = readPosition(options.position) as Position;
    const occurrences = new Map<number, number>();
    const world: WuzifeiBoardWorld = {
      options,
      position,
      quiet: 0,
      score: 0,
      ending: null,
      seed,
      undos: 0,
      plies: [],
      occurrences,
    };
    arrive(world, position, 0, context);
    return world;
  },

  act(world, action, context) {
    if (action === 'undo') undo(world, context.tell);
    else if (action === 'draw') agreeDraw(world, context);
    else makeMove(world, findMove(world.position, action), context);
  },

  state: ({ position, plies, quiet, ending }) => ({
    position: writePosition(position),
    turn: position.turn,
    moves: ending ? [] : legalMoves(position).map(writeMove),
    pieces: { white: countPoints(piecesOf(position, 'white')), black: countPoints(piecesOf(position, 'black')) },
    played: plies.map(({ move }) => writeMove(move)),
    history: plies.map(({ before }) => writePosition(before)),
    quietPlies: quiet,
  }),

  stats: ({ ending, options: { white, black, level }, undos, plies }) => ({
    winner: winnerOf(ending),
    white,
    black,
    level,
    undos,
    plies: plies.length,
  }),
});
