import { rules } from '../../../demo/kit/brick-breaker.js';
import { hurryUntil } from '../../support/hurry.js';
import { addLanguage } from '../../../src/lang/index.js';

addLanguage('zh', {
  'brick-breaker': {
    title: '打砖块',
    challenge: '打掉所有砖块。',
    intro: '移动挡板，按下发球。',
    left: '左',
    right: '右',
    launch: '发球',
    balls: '球数',
    bricks: '砖块',
    streak: '最长连击',
    'in-a-row': '连击 {count} 次！',
    'balls-left': '还剩 {count} 个球',
    'reason-cleared': '砖块全部打掉了。',
    'reason-time': '时间到。',
    'reason-balls': '没有球了。',
  },
});

export default {
  tag: 'brick-breaker',
  rules,
  script: '/bundled/demo/kit/brick-breaker.js',
  colors: ['night', 'ball', 'brick-1', 'brick-2'],
  short: 'time="20"',
  clocked: true,
  endsInTime: true,
  move: () => 'launch',
  async finish(element) {
    element.act('launch');
    await hurryUntil(() => element.result);
  },
  option: { attribute: 'rows', property: 'rows', good: 8, bad: 'many' },
};
