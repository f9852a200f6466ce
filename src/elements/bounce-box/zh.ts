import { addDefaults } from '../../kit/text/languages.js';
import type { Catalog } from '../../kit/text/messages.js';
import type { Text } from './messages.js';

const zh: Catalog<Text> = {
  title: '弹球盒',
  'intro-classic': '抓起球甩出去，或用方向键推球。',
  'intro-touch': '抓起球甩出去。',
  'intro-juggle': '点击足球，别让它落地。',
  'juggle-tip': '踢球的一侧，球就飞向另一侧。',
  move: '移动球鞋',
  kick: '踢球',
  push: '推球',
  'goal-endless': '你能连续颠几次？',
  'goal-kicks': '颠球 {count} 次。',
  'goal-bounces': '反弹 {count} 次后结束。',
  bounces: '反弹',
  balls: '球数',
  kicks: '颠球',
  misses: '踢空',
  wind: '风力',
  'second-ball': '第二个球！',
  streak: '连颠 {count} 次！',
  'title-time': '时间到',
  'title-bounces': '达到上限',
  'title-dropped': '球落地了！',
  'title-target': '你赢了',
  'end-classic': '共撞墙 {count} 次。',
  'end-juggle': '你连续颠球 {count} 次。',
  'end-no-kick': '要在球落地前踢到它。',
};

addDefaults('zh', { 'bounce-box': zh });
