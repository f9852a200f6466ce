import type { Catalog } from '../../kit/text/messages.js';

const en = {
  title: 'Levels',
  level: 'Level',
  'level-number': 'Level {number}',
  'level-named': 'Level {number}: {label}',
  'next-level': 'Next level',
  finish: 'Finish',
  locked: '{level}, locked',
  won: '{level}, won',
  'won-stars': { one: '{level}, {count} star', other: '{level}, {count} stars' },
  total: '{count} of {most} stars',
  complete: 'You have won every level!',
};

export type Text = keyof typeof en;

const zh: Catalog<Text> = {
  title: '关卡',
  level: '关卡',
  'level-number': '第 {number} 关',
  'level-named': '第 {number} 关：{label}',
  'next-level': '下一关',
  finish: '完成',
  locked: '{level}，未解锁',
  won: '{level}，已通过',
  'won-stars': '{level}，{count} 颗星',
  total: '{count} 颗星，共 {most} 颗',
  complete: '你已通过全部关卡！',
};

export const messages = { en, zh };
