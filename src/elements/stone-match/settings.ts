import { image, seconds, type Option } from '../../kit/rules/index.js';

/** A comma may be part of a URL, so it parts two only beside a space, at the end, or after a file's name. */
const BETWEEN_URLS = /,?\s+,?|,$|(?<=\.(?:svg|png|jpe?g|webp|gif|avif)),/i;

const urlList: Option<readonly string[]> = {
  default: [],
  isImage: true,
  allowed: 'up to 7 URLs with spaces or commas between them',
  parse(input) {
    const urls: unknown = typeof input === 'string' ? input.split(BETWEEN_URLS).filter(Boolean) : input;
    return Array.isArray(urls) && urls.length <= 7 && urls.every((url) => typeof url === 'string')
      ? [...urls]
      : undefined;
  },
};

export const settings = {
  /** The URL of an image to show in place of the phone, or of a quest's tokens. */
  tokenSrc: image(),
  /** The URL of an image to show in place of frost. One layer is drawn fainter than two. */
  frostSrc: image(),
  /** The URL of an image to show in place of a crate. One that takes two hits has bands round it. */
  crateSrc: image(),
  /** URLs of images for the kinds of stone, from the first, parted by spaces or commas; the kinds beyond the list keep their drawn look. */
  stoneSrcs: urlList,
  /** How long the player may be idle before a swap is suggested; 0 is never. */
  hintDelay: seconds(0, 600, 8),
};

export const colors = {
  /** The tray that the stones lie in. */
  tray: 'var(--_skin-ground, light-dark(#2b2d63, #191a3c))',
  /** The bottom row, the phone's halo, the hint and the star of a score goal. */
  delivery: 'var(--_skin-piece-4, #ffd166)',
  /** The heart. */
  'stone-1': 'var(--_skin-piece-1, #f5365c)',
  /** The diamond. */
  'stone-2': 'var(--_skin-piece-2, #2f9bff)',
  /** The square. */
  'stone-3': 'var(--_skin-piece-3, #1fc96b)',
  /** The star. */
  'stone-4': 'var(--_skin-piece-4, #ffd21f)',
  /** The triangle. */
  'stone-5': 'var(--_skin-piece-5, #bb66ff)',
  /** The hexagon. */
  'stone-6': 'var(--_skin-piece-6, #ff8324)',
  /** The drop. */
  'stone-7': 'var(--_skin-piece-7, #c4e9f2)',
  /** A quest's frost. */
  frost: 'var(--_skin-piece-7, #a8e4ff)',
  /** A quest's crates. */
  crate: '#c98a45',
  /** The ring around a selected stone, or a swap that is waiting. */
  selection: 'var(--_skin-ink, #fff)',
};
