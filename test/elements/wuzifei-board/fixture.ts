import '../../../src/elements/wuzifei-board/index.js';

export default {
  tag: 'wuzifei-board',
  ruleSets: ['classic'],
  short: 'black="human"',
  move: (element) => element.state.moves[0],
  finish: (element) => element.act('resign black'),
  option: { attribute: 'level', property: 'level', good: 'hard', bad: 'expert' },
};
