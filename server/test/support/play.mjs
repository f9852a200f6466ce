import { createGame } from '../../dist/src/logic/index.js';
import { chooseAction } from '../../dist/src/logic/stone-match/index.js';
import { planPiece } from '../../dist/src/logic/tetris-well/index.js';
import { rules } from './claim-game.mjs';
import { accepted, pathOf } from './servers.mjs';

export const SPRINT = { game: 'tetris-well', options: { rules: 'modern', lines: 40 } };
export const SWAPS = { game: 'stone-match', options: { rules: 'modern', moves: 5 } };
export const CLAIM = { game: pathOf('claim-game.mjs') };

/** The bot plays a dealt game, and takes so many ticks over each piece or swap. */
export function play({ game: name, options, seed }, ticks = 0) {
  const game = createGame(name, { ...options, seed });
  while (!game.result) {
    game.advance(ticks);
    if (game.result) break;
    for (const action of name === 'tetris-well' ? planPiece(game.state) : [chooseAction(game.state)]) game.act(action);
  }
  return game;
}

/** The record of a dealt game of claim-game.mjs. */
export const claim = ({ options, seed }, ...actions) => ({
  ...rules.createGame({ ...options, seed }).record,
  actions: actions.map((action) => [0, String(action)]),
});

/** Deals a game of claim-game.mjs, and returns the post that scores `points` in it. */
export async function entry(server, board, points, { player, name = 'Ada' } = {}) {
  const dealt = await server.deal(board, player);
  return { ticket: dealt.ticket, name, record: claim(dealt, points) };
}

export const score = async (server, board, points, who) =>
  accepted(await server.post(`${board}/scores`, await entry(server, board, points, who)));
