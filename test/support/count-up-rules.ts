import { defineRules, integer, seconds } from '../../src/kit/rules/index.js';

/**
 * The least that a game can be: add to a count until it reaches the goal. It has no rule sets and no events.
 * Under revision 1 an addition is worth one point, and under revision 2 two.
 */
export const countUp = defineRules({
  name: 'count-up',
  revision: 2,
  options: { goal: integer(0, 1e9, 6), timeLimit: seconds(0, 600, 0) },
  actions: ['add'],
  create: () => ({ ticks: 0 }),
  act(world, _action, { options, revision, end }) {
    world.score += revision;
    if (options.goal && world.score >= options.goal) end('win', 'goal');
  },
  hasClock: ({ timeLimit }) => timeLimit > 0,
  tick(world, { options, end }) {
    if (++world.ticks === options.timeLimit * 60) end('lose', 'time');
  },
  state: ({ score }) => ({ score }),
});
