import { Random } from '../../../src/logic/core/random.js';
import { createGame } from '../../../src/logic/index.js';
import { legalMoves, play } from '../../../src/logic/wuzifei-board/board.js';
import { think } from '../../../src/logic/wuzifei-board/bot.js';
import { readPosition, writeMove } from '../../../src/logic/wuzifei-board/notation.js';

/** A player is a function from the public state and the seed to a move. */
export const atLevel =
  (level, plyLimit = 0) =>
  (state, seed) => {
    const steps = think(readPosition(state.position), state.history.map(readPosition), level, seed, plyLimit);
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  };

/** Stands in for someone who has read the rules: takes what the board marks, and on two turns in three checks for a capture in reply. */
export function newcomer(state, seed) {
  const random = new Random(seed + state.history.length);
  const position = readPosition(state.position);
  const moves = random.shuffle(legalMoves(position));
  const isSafe = (move) => !legalMoves(play(position, move)).some(({ taken }) => taken);
  return writeMove(moves.find(({ taken }) => taken) ?? (random.below(3) ? moves.find(isSafe) : undefined) ?? moves[0]);
}

export function playOut(players, options) {
  const game = createGame('wuzifei-board', options);
  while (!game.result) {
    const { state } = game;
    game.act(players[state.turn](state, game.seed));
  }
  return game;
}

/** One player against another, with sides alternating. */
export function playMatch(player, opponent, games) {
  const tally = { wins: 0, draws: 0, losses: 0 };
  for (let round = 0; round < games; round++) {
    const [side, otherSide] = round % 2 ? ['black', 'white'] : ['white', 'black'];
    const { winner } = playOut({ [side]: player, [otherSide]: opponent }, { seed: `match ${round}` }).result.stats;
    tally[winner === side ? 'wins' : winner ? 'losses' : 'draws']++;
  }
  return tally;
}
