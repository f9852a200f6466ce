import type { Catalog } from '../../kit/text/messages.js';

const en = {
  title: 'Bounce Box',
  'intro-classic': 'Grab a ball and fling it, or push it with the arrow keys.',
  'intro-touch': 'Grab a ball and fling it.',
  'intro-juggle': 'Tap the ball to keep it in the air.',
  'juggle-tip': 'Strike it off centre to steer it.',
  move: 'Move the boot',
  kick: 'Kick',
  bounces: 'Bounces',
  balls: 'Balls',
  kicks: 'Kicks',
  misses: 'Misses',
  wind: 'Wind',
  'second-ball': 'Second ball!',
  streak: '{count} kicks!',
  'title-time': 'Time is up',
  'title-bounces': 'Limit reached',
  'title-dropped': 'Dropped!',
  'title-target': 'You win',
  'end-classic': { one: '{count} bounce off the walls.', other: '{count} bounces off the walls.' },
  'end-juggle': { one: 'You kept it up for {count} kick.', other: 'You kept it up for {count} kicks.' },
  'end-no-kick': 'Kick the ball before it touches the ground.',
};

export type Text = keyof typeof en;

const zh: Catalog<Text> = {
  title: '弹球盒',
  'intro-classic': '抓起球甩出去，或用方向键推球。',
  'intro-touch': '抓起球甩出去。',
  'intro-juggle': '点击足球，别让它落地。',
  'juggle-tip': '踢球的一侧，球就飞向另一侧。',
  move: '移动球鞋',
  kick: '踢球',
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

export const messages = { en, zh };
