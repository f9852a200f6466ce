import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { Runner, readRuleOptions } from '../../../src/logic/core/runner.js';
import { ActionError, createGame, verify } from '../../../src/logic/index.js';
import { createPlayer } from '../../../src/logic/tetris-well/opponent/player.js';
import { rules } from '../../../src/logic/tetris-well/rules.js';
import { Follower } from '../../../src/session/live/follower.js';

const REMOTE = { rules: 'versus', opponent: 'remote' };

/** Two modelled players, whose attacks take `delay` ticks to arrive. */
function battle(seed, levels, delay) {
  const sides = levels.map((level) => {
    const runner = new Runner(rules, readRuleOptions(rules, REMOTE), seed);
    return { runner, player: createPlayer(runner.world, level, runner.world.random.stream(`${level}`)), coming: [] };
  });
  while (sides.every(({ runner }) => !runner.world.ending))
    for (const [index, { runner, player, coming }] of sides.entries()) {
      while (coming[0]?.due <= runner.ticks) runner.act(`garbage ${coming.shift().lines}`);
      const action = player();
      if (action) runner.act(action);
      runner.advance(1);
      if (runner.world.outgoing)
        sides[1 - index].coming.push({ due: runner.ticks + delay, lines: runner.world.outgoing });
      runner.world.outgoing = 0;
    }
  return sides.map(({ runner }) => runner);
}

describe('tetris-well, against a remote opponent', () => {
  for (const [seed, levels, leastSeconds] of [
    ['uneven', [4, 2], 10],
    ['into the floods', [2, 2], 181],
  ])
    it(`gives the winner a record that shows both wells as they were: ${seed}`, () => {
      const [winner, loser] = battle(seed, levels, 9).sort((first, second) => +!!first.result - +!!second.result);
      const [run, rival] = [winner, loser].map(({ actions, ticks }) => ({ steps: actions, ticks, given: [] }));
      const ruling = [winner.ticks - +!!winner.result, 'ruling win opponent-top-out'];
      const { runner } = new Follower(new Runner(rules, winner.options, seed), { run, rival, ruling });
      expect(runner.ticks / 60).to.be.above(leastSeconds);
      expect(runner.state.opponent.board).to.deep.equal(loser.state.board);
      expect(verify(runner.record, REMOTE)).to.include({ outcome: 'win', score: winner.world.score });
    });

  it('takes no garbage, rival or ruling in a game with no remote player', () => {
    for (const action of ['garbage 4', 'rival 1 drop', 'ruling win timeout'])
      expect(() => createGame('tetris-well', { rules: 'versus' }).act(action)).to.throw(ActionError);
    expect(() => createGame('wuzifei-board').act('ruling white timeout')).to.throw(ActionError);
    expect(() => createGame('wuzifei-board', { black: 'remote' }).act('ruling green timeout')).to.throw(ActionError);
  });

  it('replays the golden record of a battle, which is no match against the computer', () => {
    const { record, result } = JSON.parse(readFileSync('test/golden/battle.json', 'utf8'));
    expect(verify(record, REMOTE)).to.deep.equal(result);
    expect(() => verify(record, { rules: 'versus' })).to.throw(/opponent/);
  });
});
