// The room that each tag takes once it is defined, as `npm run measure` wrote it down.
import { existsSync, readFileSync } from 'node:fs';
import { folderOf, games, widgets } from './folders.mjs';

/** For a tag with no `room.json`. */
const ANY_ROOM = { '': { width: 560, ratio: 1, extra: 0, tallest: 560, below: 0 } };

/**
 * By tag, then by attribute selector: the greatest `width`, and the height as `ratio` times the width and `extra`
 * pixels, up to `tallest`. A touch screen adds `touch` pixels. With no `ratio` the height is just `extra`, and a tag
 * with no `width` wraps a game and adds to its room. Of a game's height, at least `below` pixels stand under the
 * board.
 */
export const rooms = Object.fromEntries(
  [...games, ...widgets].map((tag) => {
    const file = `src/${folderOf(tag)}/room.json`;
    return [tag, existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : ANY_ROOM];
  }),
);
