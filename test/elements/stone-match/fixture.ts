import '../../../src/elements/stone-match/index.js';
import { repeatUntilOver } from '../../support/describe-game.js';

export default {
  tag: 'stone-match',
  ruleSets: ['classic', 'modern', 'quest'],
  short: 'moves="4"',
  move: (element) => element.state.swaps[0],
  finish: repeatUntilOver((element) => element.state.swaps[0]),
  option: { attribute: 'kinds', property: 'kinds', good: 5, bad: 'many' },
};
