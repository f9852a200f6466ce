import { defineGame } from '../../src/kit/index.js';
import { countUp } from './count-up-rules.js';
import { describeGame } from './describe-game.js';

// It has no bot, no second language and none of a view's optional parts but a key.
const createView = (stage) => ({
  size: () => ({ width: 100, height: 80 }),
  paint: (context) => context.fillRect(0, 0, 10 * stage.score, 80),
  controls: () => [{ command: 'add', label: 'Add', keys: ['Space'], press: () => void stage.act('add') }],
});

defineGame({ rules: countUp, createView });

const game = {
  tag: 'count-up',
  short: '',
  move: () => 'add',
  finish(element) {
    while (!element.result) element.act('add');
  },
  option: { attribute: 'goal', property: 'goal', good: 20, bad: 'far' },
};

/** Describes what the kit does whatever the game. */
export const describeKit = (title, tests) => describeGame(game, title, tests);
