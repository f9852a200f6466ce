import { control, mount } from '../../support/elements.js';
import { hurryUntil } from '../../support/hurry.js';
import { press } from '../../support/input.js';
import '../../../src/elements/stone-match/index.js';

/** The grid's cell of this name, such as `c3`. */
export const cell = (element, name) => control(element, new RegExp(`^${name}\\b`));

export const cellsOf = (element, swap) => swap.split('-').map((name) => cell(element, name));

export const isShown = (element, name) => element.matches(`:state(${name})`);

/** Mounts a small game, so that it fits the test window whole. */
export const mountGame = (attributes) =>
  mount(`<stone-match seed="test" style="width:360px" ${attributes}></stone-match>`);

/** Runs `act`, and waits until the picture has shown the swap that it makes and the last stone has settled. */
export async function swapBy(element, act) {
  let isSeen = false;
  element.addEventListener('game-score', () => (isSeen = true), { once: true });
  await act();
  await hurryUntil(() => isSeen);
  await new Promise((resolve) => setTimeout(resolve, 200));
}

/** Moves the cursor by the arrow keys from one cell name to another. */
export async function walk(from, to) {
  const across = to.charCodeAt(0) - from.charCodeAt(0);
  const up = to.slice(1) - from.slice(1);
  await press(
    ...Array(Math.abs(across)).fill(across > 0 ? 'ArrowRight' : 'ArrowLeft'),
    ...Array(Math.abs(up)).fill(up > 0 ? 'ArrowUp' : 'ArrowDown'),
  );
}
