import { control, mount, nameOf, part, until } from '../../support/elements.js';
import { click } from '../../support/input.js';

/** White's c1-c3 can clamp b3 or lift b4 and d2. */
export const TWO_CAPTURES = '2bb1/1b3/wb3/3b1/wwww1 w';

/** White's c1-c3 takes Black's last piece. */
export const LAST_PIECE = 'wwww1/5/wb3/5/wwww1 w';

export const board = (attributes = '') =>
  mount(`<wuzifei-board seed="test" style="width:360px" ${attributes}></wuzifei-board>`);

export const point = (element, name) => control(element, new RegExp(`^${name},`));

export const caption = (element) => nameOf(part(element, 'caption'));

export async function clickPoints(element, ...names) {
  for (const name of names) await click(point(element, name));
}

/** Waits until the picture has caught up and it is a side's turn. */
export const turnOf = (element, side) =>
  until(() => element.status === 'over' || caption(element).endsWith(`Your turn, ${side}.`));

export function choose(element, name, value) {
  const select = control(element, name);
  select.value = value;
  select.dispatchEvent(new Event('change'));
  return element.updateComplete;
}
