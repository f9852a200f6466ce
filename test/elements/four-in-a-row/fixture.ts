import { rules } from '../../../demo/kit/four-in-a-row.js';
import { addLanguage } from '../../../src/lang/index.js';

addLanguage('zh', {
  'four-in-a-row': {
    title: '四子棋',
    intro: '轮流落子，四子连线即胜。',
    red: '红方',
    yellow: '黄方',
    empty: '空',
    cell: '第 {column} 列：{disc}',
    dropped: '{side}落在第 {column} 列',
    free: '空位',
    easy: '简单',
    medium: '中等',
    hard: '困难',
    moves: '步数',
    'reason-full': '棋盘已满。',
    'reason-four': '四子连线。',
  },
});

export default {
  tag: 'four-in-a-row',
  rules,
  script: '/bundled/demo/kit/four-in-a-row.js',
  colors: ['wall', 'rack', 'red', 'yellow'],
  short: 'yellow="human"',
  move: ({ state }) => String(state.moves % 7),
  finish: (element) => element.act('resign yellow'),
  option: { attribute: 'level', property: 'level', good: 'hard', bad: 'expert' },
};
