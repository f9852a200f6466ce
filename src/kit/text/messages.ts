/** Text with `{name}` placeholders, or one form of it for each plural category of `{count}`. */
export type Message = string | ({ readonly other: string } & { readonly [Category in Intl.LDMLPluralRule]?: string });

export type Catalog<Key extends string = string> = Readonly<Record<Key, Message>>;

export type TextValues = Readonly<Record<string, string | number>>;

const en = {
  title: 'Game',
  play: 'Play',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  'new-game': 'New game',
  'play-again': 'Play again',
  'click-to-play': 'Click to play',
  'take-over': 'Your turn to play',
  'welcome-back': 'Your game is where you left it.',
  mute: 'Mute',
  win: 'You win',
  lose: 'You lose',
  draw: 'Draw',
  end: 'Game over',
  score: 'Score',
  time: 'Time',
  level: 'Level',
  best: 'Best',
  'new-best': 'New best',
  watch: 'Watch replay',
  replay: 'Replay position',
  speed: 'Speed {speed}×',
  close: 'Close',
  refused: 'That is not allowed now.',
};

export type KitText = keyof typeof en;

const zh: Catalog<KitText> = {
  title: '游戏',
  play: '开始',
  pause: '暂停',
  paused: '已暂停',
  resume: '继续',
  'new-game': '新游戏',
  'play-again': '再来一局',
  'click-to-play': '点击后操作',
  'take-over': '我来玩',
  'welcome-back': '上次的游戏还在。',
  mute: '静音',
  win: '你赢了',
  lose: '你输了',
  draw: '平局',
  end: '游戏结束',
  score: '得分',
  time: '时间',
  level: '等级',
  best: '最高分',
  'new-best': '新纪录',
  watch: '观看回放',
  replay: '回放进度',
  speed: '{speed} 倍速',
  close: '关闭',
  refused: '现在不能这样操作。',
};

export const kitMessages = { en, zh };
