import type { Emit } from '../core/rules.js';
import { cancel, rise } from './garbage.js';
import { outline, placed, type Piece, type Shape } from './pieces.js';
import type { Clear } from './rule-sets.js';
import { passesLesson } from './lessons.js';
import type { Reason, Side, TetrisWellTypes } from './types.js';
import { entering, fits, isFull, restRowOf, stamped, trimmed } from './well.js';

const MAX_RENEWALS = 15;
const WINS: Reason[] = ['target', 'lines', 'garbage', 'opponent-top-out'];

/** A win waits for the lesson's move. */
export function end(world: Side, reason: Reason): void {
  const { target, lines, garbage, opponent } = world.options;
  const otherwise = opponent && reason === 'time' ? 'draw' : target || lines || garbage || opponent ? 'lose' : 'end';
  const isWin = WINS.includes(reason);
  if (isWin && world.lessonLeft) return;
  world.ending ??= { outcome: isWin ? 'win' : otherwise, reason };
}

export function addPoints(world: Side, points: number): void {
  const { target } = world.options;
  world.score += points;
  if (target && world.score >= target) end(world, 'target');
}

/** Draws pieces until the preview is full. */
export function refill({ queue, ruleSet, random }: Side): void {
  while (queue.length < ruleSet.previews) queue.push(...ruleSet.drawPieces(random));
}

export function takeNext(world: Side): Shape {
  const [shape] = world.queue.splice(0, 1);
  refill(world);
  return shape;
}

/** Brings a new piece in at the top. */
export function enter(world: Side, shape: Shape): void {
  const piece = entering(world, shape);
  begin(world, piece);
  if (fits(world, piece)) lower(world, world.ruleSet.entryFall);
  else end(world, 'top-out');
}

export function begin(world: Side, piece: Piece): void {
  world.piece = piece;
  world.restRow = restRowOf(world, piece);
  world.lowestRow = piece.y;
  world.lastTurn = null;
  world.fallTicks = world.groundTicks = world.renewals = 0;
}

export const isGrounded = ({ piece, restRow }: Side): boolean => piece.y === restRow;

/** Takes the piece down by as many of these rows as it can go, and returns how many that was. */
export function lower(world: Side, rows: number): number {
  const { piece } = world;
  const fall = Math.min(rows, piece.y - world.restRow);
  if (fall) moveTo(world, placed(piece, piece.x, piece.y - fall));
  return fall;
}

function moveTo(world: Side, piece: Piece): void {
  world.piece = piece;
  if (piece.y >= world.lowestRow) return;
  world.lowestRow = piece.y;
  world.groundTicks = world.renewals = 0;
}

/** A shift or a turn. Once the piece has touched ground, each renews the lock delay, up to the limit. */
export function steerTo(world: Side, piece: Piece): void {
  const hasLanded = world.groundTicks > 0 || world.renewals > 0 || isGrounded(world);
  if (hasLanded && world.renewals < MAX_RENEWALS) {
    world.renewals++;
    world.groundTicks = 0;
  }
  moveTo(world, piece);
  world.restRow = restRowOf(world, piece);
}

/** Describes a clear that has just been made, and carries the combo and the back-to-back chain on. */
function countClear(world: Side, lines: number): Clear {
  const { spin } = world.piece;
  const extendsStreak = lines > 0 && world.ruleSet.hasStreaks;
  const isDifficult = lines === 4 || spin !== 'none';
  const combo = extendsStreak ? world.streak : 0;
  const backToBack = extendsStreak && isDifficult && world.wasDifficult;
  world.streak = extendsStreak ? combo + 1 : 0;
  if (extendsStreak) world.wasDifficult = isDifficult;
  return { lines, spin, combo, backToBack, perfect: world.board.length === 0 };
}

function addLines(world: Side, lines: number, emit: Emit<TetrisWellTypes>): void {
  const { options, ruleSet } = world;
  world.lines += lines;
  const level = options.level + Math.floor(world.lines / ruleSet.linesPerLevel);
  if (level > world.level) {
    world.level = level;
    world.ticksPerRow = ruleSet.ticksPerRow(level);
    emit?.({ type: 'level-up', level });
  }
}

/** Locks the piece where it is, clears and scores, and brings in the next. */
export function lock(world: Side, fall: number, emit: Emit<TetrisWellTypes>): void {
  const { piece, ruleSet, options, lessonLeft, board: before } = world;
  const board = stamped(world, piece);
  const isOut = piece.y + (ruleSet.hasLid ? outline(piece).height - 1 : 0) >= world.rows;
  const kept = isOut ? board : board.filter((row) => !isFull(row));
  const lines = board.length - kept.length;
  world.board = lines ? trimmed(kept) : board;
  world.pieces++;
  if (lines && world.garbageLeft) world.garbageLeft -= board.slice(0, world.garbageLeft).filter(isFull).length;

  const clear = countClear(world, lines);
  if (lessonLeft && !isOut && passesLesson(lessonLeft, { ...world, board: before }, clear)) world.lessonLeft = null;
  const points = isOut ? 0 : ruleSet.points(clear, world.level, world.columns);
  const attack = lines && ruleSet.attack(clear);
  const sent = options.opponent ? cancel(world, attack) : 0;
  const risen = lines || isOut ? 0 : rise(world);
  world.attack += attack;
  world.outgoing += sent;
  emit?.({ type: 'lock', piece, fall, board, points, sent, risen, ...clear });
  addPoints(world, points);
  if (isOut) end(world, 'top-out');
  if (lines) {
    emit?.({ type: 'line-clear', ...clear, attack });
    addLines(world, lines, emit);
  }
  if (options.lines && world.lines >= options.lines) end(world, 'lines');
  if (options.garbage && !world.garbageLeft) end(world, 'garbage');
  if (world.pieces === options.pieceLimit) end(world, 'pieces');
  world.canHold = ruleSet.hasHold;
  if (!world.ending) enter(world, takeNext(world));
}
