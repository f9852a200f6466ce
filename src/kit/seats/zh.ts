import { addDefaults } from '../text/languages.js';
import type { SeatText } from './messages.js';

const zh: Record<SeatText, string> = {
  'your-turn': '{side}，请走棋。',
  thinking: '{side}思考中…',
  waiting: '等待{side}…',
  resign: '认输',
  'ask-resign': '{side}将输掉这一局。',
  players: '对局方式',
  'two-players': '双人',
  wins: '{side}胜',
  resigned: '{side}认输。',
  'play-side': '执{side}',
  'no-computer': '没有电脑',
  'refused-not-your-turn': '还没轮到你。',
};

addDefaults('zh', { common: zh });
