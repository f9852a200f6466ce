import { createGame } from '../../../src/logic/index.js';
import { planPiece } from '../../../src/logic/tetris-well/index.js';

export const classic = (options = {}) => createGame('tetris-well', { seed: 'test', ...options });
export const modern = (options = {}) => classic({ rules: 'modern', ...options });

/** Plays actions that spaces part, and returns all their events. */
export const play = (game, actions) => actions.split(' ').flatMap((action) => game.act(action));

/** The piece in play, in its notation. */
export function pieceOf(game) {
  const { kind, rotation, x, y } = game.state.piece;
  return `${kind} ${rotation} ${x} ${y}`;
}

export const repeated = (row, count) => Array(count).fill(row).join('/');

/** Lets the bot play one piece, and returns the events. */
export const playPiece = (game) => planPiece(game.state).flatMap((action) => (game.result ? [] : game.act(action)));

/** The ticks that pass until `read` gives something new. */
export function ticksUntilChange(game, read) {
  const before = read(game.state);
  let ticks = 0;
  for (; read(game.state) === before && ticks < 1000; ticks++) game.advance(1);
  return ticks;
}

export const ticksToLock = (game) => ticksUntilChange(game, (state) => state.pieces);
export const ticksToFall = (game) => ticksUntilChange(game, (state) => state.piece.y);
