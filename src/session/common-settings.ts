import { choice, flag, image, integer, seconds, seedOption, text } from '../logic/core/option-types.js';
import type { Option } from '../logic/core/options.js';
import { dayAt } from './calendar.js';
import { SKINS } from './skin-names.js';

const key = text(200);

/** Frameworks pass a bare `persist` as `true`, which is the same empty key that the bare attribute gives. */
const persistKey: Option<string | null> = {
  ...key,
  parse: (input) => (input === false ? null : key.parse(input === true ? '' : input)),
};

function readZone(input: unknown): string | undefined {
  const zone = key.parse(input)?.trim().replaceAll(' ', '_');
  try {
    return zone && dayAt(0, zone) && zone;
  } catch {
    return undefined;
  }
}

const daily: Option<boolean | string> = {
  default: false,
  allowed: 'true, false or a time zone such as Europe/Madrid',
  parse: (input) => flag().parse(input) ?? readZone(input),
};

/** The attributes of every game. */
export const commonSettings = {
  /** The same seed gives the same game. Without one, each game draws its own. */
  seed: seedOption,
  /** Start without waiting for the player. */
  autostart: flag(),
  /** The game's bot plays, game after game, until a visitor takes over. Its games fire only `autoplay-over`. */
  autoplay: flag(),
  /** `auto` shows the touch pad on touch screens, `touch` always, and `none` shows only the canvas. */
  controls: choice(['auto', 'touch', 'none']),
  /** `false` hides the visitor's menu. */
  menu: flag(true),
  /** Seconds counted down after the visitor presses Play, before the clock starts. */
  countdown: seconds(0, 10, 0),
  /** Synthesised effects, with a mute button. */
  sound: flag(),
  /** `auto` follows the page's `color-scheme`. */
  theme: choice(['auto', 'light', 'dark']),
  /** The look of the frame, the board and the widgets. Only the one that is named is fetched. */
  skin: choice(['plain', ...SKINS]),
  /** The URL of a logo for the start and end screens. */
  logoSrc: image(),
  /** The URL of a picture that covers the board, behind its pieces and lines. */
  backdropSrc: image(),
  /** A key under which best results, the visitor's choices and the unfinished game are kept. Without it nothing is stored, except under `tries` or a score server. */
  persist: persistKey,
  /** Everyone gets the same game on one date: the visitor's own, or that in the time zone given. */
  daily,
  /** The games that a visitor may begin in a day. The count is kept across reloads. 0 is no limit. */
  tries: integer(0, 1000, 0),
  /** Makes the game a form control, whose value is the finished game's record as JSON. */
  name: key,
  /** Blocks submitting the form until a game is finished. */
  required: flag(),
  /** The game is paused, takes no input, and is left out of its form. */
  disabled: flag(),
};
