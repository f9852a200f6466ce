import { addDefaults, type Catalog } from '../../kit/widget/index.js';
import type { Text } from './messages.js';

const zh: Catalog<Text> = {
  share: '分享',
  'share-result': '分享成绩',
  invite: '来玩{game}吧。',
  boast: '{game}：{result}。你能超过我吗？',
  'boast-win': '我在{game}中赢了。你也能赢吗？',
  'boast-played': '我玩了{game}。你能做得更好吗？',
  copied: '链接已复制',
  'copy-this': '请复制此链接',
  friend: '你的朋友',
  challenge: '{name}：{result}',
  'to-beat': '目标',
  'beat-it': '同一局，你能做得更好吗？',
  unchecked: '此成绩未经核对：这局太长，链接装不下。',
  'old-game': '此链接的这一局只作练习。',
  won: '你以 {result} 赢得挑战！',
  lost: '还差一点：你的成绩是 {result}。',
  'won-outright': '你赢得了挑战！',
  'lost-outright': '这次朋友表现得更好。',
  'no-time': '你没有完成。朋友的用时是 {result}。',
  'no-result': '你没有达成目标。朋友的成绩是 {result}。',
  tied: '不分胜负。',
  'outcome-win': '{name}赢了',
  'outcome-lose': '{name}输了',
  'outcome-draw': '{name}打成平局',
  'outcome-end': '{name}完成了一局',
  watch: '看对方回放',
  'play-theirs': '玩这一局',
  leave: '换一局',
  close: '关闭',
  'bad-link': '链接不完整或已损坏，这是普通的一局。',
  'locked-level': '链接中的关卡尚未解锁。',
  'other-game': '本页没有链接中的那一局，这是普通的一局。',
};

addDefaults('zh', { 'arcade-share': zh });
