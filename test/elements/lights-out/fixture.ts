import { rules } from '../../../demo/kit/lights-out.js';
import { repeatUntilOver } from '../../support/describe-game.js';
import { addLanguage } from '../../../src/lang/index.js';

addLanguage('zh', {
  'lights-out': {
    title: '关灯',
    intro: '关掉所有的灯。',
    on: '亮',
    off: '灭',
    moves: '步数',
    lit: '亮灯',
    left: '还有 {count} 盏灯',
    'reason-dark': '全灭了。',
  },
});

export default {
  tag: 'lights-out',
  rules,
  script: '/bundled/demo/kit/lights-out.js',
  colors: ['case', 'lamp'],
  short: '',
  move: ({ state }) => String(state.answer.indexOf(false)),
  finish: repeatUntilOver(({ state }) => String(state.answer.indexOf(true))),
  option: { attribute: 'size', property: 'size', good: 6, bad: 'big' },
};
