// From measured sizes to a room's figures, which `build/rooms.mjs` describes.
import { PHONES, WIDE } from './columns.mjs';

/** A rule for touch screens costs every page some bytes of the loader, so a smaller difference is split instead. */
const LEAST_TOUCH = 32;

const meanOnPhones = (valueAt) => PHONES.reduce((sum, column) => sum + valueAt(column), 0) / PHONES.length;

export function fitRoom({ mouse, touch, board }) {
  const ratio = board ? Number(meanOnPhones((column) => board[column].height / column).toFixed(2)) : 0;
  const extra = meanOnPhones((column) => mouse[column].height - ratio * column);
  const added = meanOnPhones((column) => touch[column].height - mouse[column].height);
  const hasTouchRule = added >= LEAST_TOUCH;
  return {
    width: mouse[WIDE].width,
    ratio: board && ratio,
    extra: Math.round(hasTouchRule ? extra : extra + added / 2),
    tallest: board && Math.round(mouse[WIDE].height),
    touch: hasTouchRule ? Math.round(added) : undefined,
    below: board && Math.round(Math.min(...Object.values(mouse).map(({ below }) => below))),
  };
}
