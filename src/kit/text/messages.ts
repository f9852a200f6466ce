import type { SeatText } from '../seats/messages.js';

/** Text with `{name}` placeholders, or one form of it for each plural category of `{count}`. */
export type Message = string | ({ readonly other: string } & { readonly [Category in Intl.LDMLPluralRule]?: string });

export type Catalog<Key extends string = string> = Readonly<Record<Key, Message>>;

/** A game's messages by language. Only English is required. */
export type Catalogs<Key extends string = string> = { readonly en: Catalog<Key> } & Partial<
  Record<string, Catalog<Key>>
>;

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
  'take-over': 'Play it yourself',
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
  menu: 'Menu',
  'how-to-play': 'How to play',
  options: 'Options',
  'key-bindings': 'Keys',
  defaults: 'Restore defaults',
  sound: 'Sound',
  fullscreen: 'Full screen',
  'leave-fullscreen': 'Leave full screen',
  'option-countdown': 'Countdown (s)',
  restart: 'Restart (hold)',
  'keep-holding': 'Keep holding to restart',
  'key-move': 'Move',
  'key-select': 'Select',
  'key-space': 'Space',
  'key-enter': 'Enter',
  'key-shift': 'Shift',
  'key-esc': 'Esc',
  'key-delete': 'Delete',
  'key-backspace': 'Backspace',
  'press-key': 'Press a key…',
  'no-key': 'No key',
  'key-taken': '{key} is used for “{command}”.',
  confirm: 'Are you sure?',
  cancel: 'Cancel',
  'ask-restart': 'The game in progress will be lost.',
  'ask-restart-last-try': 'This game will be lost, and the next one is your last try today.',
  'ask-restart-no-try': 'This game will be lost, and you have no tries left today.',
  'end-game': 'End game',
  'show-board': 'See the board',
  'show-result': 'Result',
  minutes: { one: '{count} minute', other: '{count} minutes' },
  seconds: { one: '{count} second', other: '{count} seconds' },
  'time-allowed': 'You have {time}.',
  practice: 'That was practice, so it doesn’t count.',
  'practice-next': 'This is practice, so it won’t count.',
  'best-today': 'Today’s best: {result}',
  'days-in-a-row': { one: '{count} day in a row', other: '{count} days in a row' },
  'tries-left': { one: '{count} try left', other: '{count} tries left' },
  'no-tries': 'No tries left today',
  'next-game': 'Next game in {time}',
  dealing: 'Starting…',
  'no-scores': 'The scores haven’t loaded, so this game wouldn’t be ranked.',
  'play-unranked': 'Play without ranking',
  'earlier-game': 'This game is from {date}.',
  'todays-game': 'Today’s game',
  'no-menu': 'The menu didn’t load. Try again.',
  'finish-first': 'Finish the game first.',
  refused: 'You can’t do that now.',
};

export type FrameText = keyof typeof en;

/** The messages that every game has without declaring them. */
export type KitText = FrameText | SeatText;

export const kitMessages = { en };
