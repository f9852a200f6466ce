import { ActionError } from '../../src/logic/core/errors.js';
import { integer, seconds } from '../../src/logic/core/option-types.js';

/**
 * The least that a game can be: add to a count until it reaches the goal. It has no rule sets and no events.
 * Under revision 1 an addition is worth one point, and under revision 2 two.
 */
export const countUp = {
  name: 'count-up',
  revision: 2,
  schema: { goal: integer(0, 1e9, 6), timeLimit: seconds(0, 600, 0) },
  create: (options, _random, revision) => ({ options, revision, score: 0, ticks: 0, ending: null }),
  act(world, action) {
    if (action !== 'add') throw new ActionError('The one action is add');
    world.score += world.revision;
    if (world.options.goal && world.score >= world.options.goal) world.ending = { outcome: 'win', reason: 'goal' };
    return action;
  },
  hasClock: ({ timeLimit }) => timeLimit > 0,
  tick(world) {
    if (++world.ticks === world.options.timeLimit * 60) world.ending = { outcome: 'lose', reason: 'time' };
  },
  state: ({ score }) => ({ score }),
  stats: () => ({}),
};
