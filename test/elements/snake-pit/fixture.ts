import { rules } from '../../../demo/kit/snake.js';
import { hurryUntil } from '../../support/hurry.js';
import { addLanguage } from '../../../src/lang/index.js';

addLanguage('zh', {
  'snake-pit': {
    title: '贪吃蛇',
    challenge: '尽量多吃苹果。',
    intro: '别撞到树篱和自己。',
    up: '上',
    left: '左',
    down: '下',
    right: '右',
    'option-checks': '方格草地',
    apples: '苹果',
    length: '长度',
    goal: '吃掉 {count} 个苹果。',
    faster: '加速！',
    'reason-full': '吃饱了。',
    'reason-crash': '撞上了。',
  },
});

export default {
  tag: 'snake-pit',
  rules,
  script: '/bundled/demo/kit/snake.js',
  colors: ['lawn', 'snake', 'apple'],
  usesSpace: false,
  short: '',
  clocked: true,
  endsInTime: true,
  move: () => 'up',
  async finish(element) {
    element.act('up');
    await hurryUntil(() => element.result);
  },
  option: { attribute: 'size', property: 'size', good: 20, bad: 'big' },
};
