import { choice, flag, seedOption, verbatim } from '../logic/core/option-types.js';
import type { Option } from '../logic/core/options.js';

const key = verbatim(200);

/** Frameworks pass a bare `persist` as `true`, which is the same empty key that the bare attribute gives. */
const persistKey: Option<string | null> = { ...key, parse: (input) => (input === false ? null : key.parse(input === true ? '' : input)) };

/** The attributes of all five elements. */
export const commonSettings = {
  /** The same seed deals the same game. Without one, each game draws its own. */
  seed: seedOption,
  /** Start without waiting for the player. */
  autostart: flag(),
  /** The game's bot plays, game after game, until a visitor takes over. Its games fire only `autoplay-over`. */
  autoplay: flag(),
  /** `auto` shows the touch pad on touch screens, `touch` always, and `none` leaves the canvas alone. */
  controls: choice(['auto', 'touch', 'none']),
  /** Synthesised effects, with a mute button. */
  sound: flag(),
  /** `auto` follows the page's `color-scheme`. */
  theme: choice(['auto', 'light', 'dark']),
  /** A key under which best scores, the mute choice and the unfinished game are kept. Without it nothing is stored. */
  persist: persistKey,
};
