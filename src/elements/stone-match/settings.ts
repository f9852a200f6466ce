import { seconds, verbatim } from '../../logic/core/option-types.js';
import type { Option } from '../../logic/core/options.js';

/** Room for an image in a data URL. */
const MAX_URL = 1_000_000;

const urlList: Option<readonly string[]> = {
  default: [],
  allowed: 'up to 7 URLs with spaces between them',
  parse(input) {
    const urls: unknown = typeof input === 'string' ? input.split(/\s+/).filter(Boolean) : input;
    return Array.isArray(urls) && urls.length <= 7 && urls.every((url) => typeof url === 'string') ? [...urls] : undefined;
  },
};

export const settings = {
  /** The URL of an image to show in place of the phone. */
  tokenSrc: verbatim(MAX_URL),
  /** URLs of images for the kinds of stone, from the first; the kinds beyond the list keep their drawn look. */
  stoneSrcs: urlList,
  /** How long the player may be idle before a swap is suggested; 0 is never. */
  hintDelay: seconds(0, 600, 8),
};

export const colors = {
  /** The tray that the stones lie in. */
  tray: 'light-dark(#2b2d63, #191a3c)',
  /** The bottom row, the phone's halo and the hint. */
  delivery: '#ffd166',
  /** The heart. */
  'stone-1': '#f5365c',
  /** The diamond. */
  'stone-2': '#2f9bff',
  /** The square. */
  'stone-3': '#1fc96b',
  /** The star. */
  'stone-4': '#ffd21f',
  /** The triangle. */
  'stone-5': '#bb66ff',
  /** The hexagon. */
  'stone-6': '#ff8324',
  /** The drop. */
  'stone-7': '#c4e9f2',
};
