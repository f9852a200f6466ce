import '../../../src/elements/bounce-box/index.js';
import { hurryUntil } from '../../support/hurry.js';

export default {
  tag: 'bounce-box',
  ruleSets: ['classic', 'juggle'],
  short: 'rules="juggle"',
  clocked: true,
  endsInTime: true,
  move: () => 'kick 1 1',
  async finish(element) {
    element.act('kick 1 1');
    await hurryUntil(() => element.result);
  },
  option: { attribute: 'radius', property: 'radius', good: 24, bad: '0' },
};
