import { createGame } from '../../../src/logic/index.js';
import { think } from '../../../src/logic/wuzifei-board/bot.js';

export function levelMove(state, level, seed) {
  const steps = think(state, level, seed);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Plays a game between two levels to its end. */
export function playOut(levels, options) {
  const game = createGame('wuzifei-board', options);
  while (!game.result) game.act(levelMove(game.state, levels[game.state.turn], game.seed));
  return game.result;
}

/** One level against another, with sides alternating. */
export function playMatch(stronger, weaker, games, onGame = (tally) => tally) {
  const tally = { wins: 0, draws: 0, losses: 0, plies: 0 };
  for (let round = 0; round < games; round++) {
    const [side, otherSide] = round % 2 ? ['black', 'white'] : ['white', 'black'];
    const { winner, plies } = playOut({ [side]: stronger, [otherSide]: weaker }, { seed: `match ${round}` }).stats;
    tally[winner === side ? 'wins' : winner ? 'losses' : 'draws']++;
    tally.plies += plies;
    onGame(tally);
  }
  return tally;
}
