import '../../../src/elements/dice-craps/index.js';
import { repeatUntilOver } from '../../support/describe-game.js';

export default {
  tag: 'dice-craps',
  ruleSets: ['classic', 'casino'],
  short: 'rounds="1" rolls="2-2 3-3 3-3 2-2"',
  move: () => 'roll',
  finish: repeatUntilOver(() => 'roll'),
  option: { attribute: 'max-bet', property: 'maxBet', good: 50, bad: '-5' },
};
