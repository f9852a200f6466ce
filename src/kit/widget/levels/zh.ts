import { addDefaults, type Catalog } from '../index.js';
import type { Text } from './messages.js';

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

addDefaults('zh', { 'arcade-levels': zh });
