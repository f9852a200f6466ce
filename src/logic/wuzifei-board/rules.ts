import { ActionError, quote } from '../core/errors.js';
import type { Emit, Rules } from '../core/rules.js';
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
import { schema, type Seat } from './options.js';
import type { WuzifeiBoardTypes, WuzifeiBoardReason, WuzifeiBoardWorld } from './types.js';

/** The side that the outcome and the score speak for: the lone human's, or else White. */
export const homeSide = ({ white, black }: Record<Side, Seat>): Side =>
  black === 'human' && white !== 'human' ? 'black' : 'white';

function end(world: WuzifeiBoardWorld, reason: WuzifeiBoardReason, winner: Side | null = null): void {
  world.winner = winner;
  world.ending = { outcome: winner ? (winner === homeSide(world.options) ? 'win' : 'lose') : 'draw', reason };
}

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

function arrive(world: WuzifeiBoardWorld, position: Position, quiet: number): void {
  show(world, position, quiet);
  if (!canMove(position)) end(world, position.own ? 'blocked' : 'captured', otherSide(position.turn));
  else if (countOccurrence(world, 1) === 3) end(world, 'repetition');
  else if (quiet === QUIET_LIMIT) end(world, 'no-progress');
  else if (world.plies.length === (world.options.plyLimit || Infinity)) end(world, 'ply-limit', leaderIn(position));
}

function agreeDraw(world: WuzifeiBoardWorld): string {
  const leader = leaderIn(world.position);
  if (leader && world.options[leader] === 'computer')
    throw new ActionError('"draw" is refused: the computer has more pieces', 'draw-declined');
  end(world, 'agreed');
  return 'draw';
}

function resign(world: WuzifeiBoardWorld, side: Side): string {
  const action = `resign ${side}`;
  if (world.options[side] === 'computer')
    throw new ActionError(`${quote(action)} is refused: nobody resigns for the computer`, 'computer-seat');
  end(world, 'resigned', otherSide(side));
  return action;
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

function makeMove(world: WuzifeiBoardWorld, move: Move, emit: Emit<WuzifeiBoardTypes>): string {
  const { position: before, quiet } = world;
  const text = writeMove(move);
  world.plies.push({ move, before, quietBefore: quiet });
  arrive(world, play(before, move), move.taken ? 0 : quiet + 1);
  emit?.({ type: 'piece-move', move: text, position: writePosition(world.position), side: before.turn });
  if (move.taken) {
    emit?.({
      type: 'piece-capture',
      kind: countPoints(move.taken) > 1 ? 'lift' : 'clamp',
      points: pointNames(move.taken),
      side: before.turn,
    });
  }
  return text;
}

function undo(world: WuzifeiBoardWorld, emit: Emit<WuzifeiBoardTypes>): string {
  const ply = world.plies.pop();
  if (!ply) throw new ActionError('"undo" is refused: no move has been made', 'no-undo');
  countOccurrence(world, -1);
  show(world, ply.before, ply.quietBefore);
  world.undos++;
  emit?.({ type: 'take-back', move: ply.move, position: ply.before });
  return 'undo';
}

export const rules: Rules<WuzifeiBoardTypes> = {
  name: 'wuzifei-board',
  revision: 1,
  schema,
  ruleSetOption: 'rules',
  events: ['piece-move', 'piece-capture'],
  ranking: () => null,

  create(options) {
    const position = readPosition(options.position) as Position;
    const occurrences = new Map<number, number>();
    const world: WuzifeiBoardWorld = {
      options,
      position,
      quiet: 0,
      score: 0,
      ending: null,
      winner: null,
      undos: 0,
      plies: [],
      occurrences,
    };
    arrive(world, position, 0);
    return world;
  },

  act(world, action, emit) {
    if (action === 'undo') return undo(world, emit);
    if (action === 'draw') return agreeDraw(world);
    if (action === 'resign white') return resign(world, 'white');
    if (action === 'resign black') return resign(world, 'black');
    return makeMove(world, findMove(world.position, action), emit);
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

  stats: ({ winner, options: { white, black, level }, undos, plies }) => ({
    winner,
    white,
    black,
    level,
    undos,
    plies: plies.length,
  }),
};
