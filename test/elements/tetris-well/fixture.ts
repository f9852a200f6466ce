import '../../../src/elements/tetris-well/index.js';
import { repeatUntilOver } from '../../support/describe-game.js';

export default {
  tag: 'tetris-well',
  ruleSets: ['classic', 'modern', 'versus'],
  short: 'rules="modern"',
  clocked: true,
  move: () => 'drop',
  finish: repeatUntilOver(() => 'drop'),
  option: { attribute: 'columns', property: 'columns', good: 12, bad: '3' },
};
