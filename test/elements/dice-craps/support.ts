import '../../../src/elements/dice-craps/index.js';
import { control, focusedName, frames, nameOf, part, spoken } from '../../support/elements.js';
import { hurryUntil } from '../../support/hurry.js';
import { click, pastTheDoubleClick, press } from '../../support/input.js';

export const spots = (table) => [...table.shadowRoot.querySelectorAll('[part~=spot]')];
export const spot = (table, name) => control(table, new RegExp(`^${name}:`));
export const caption = (table) => nameOf(part(table, 'caption'));

export const scoreboard = (table) =>
  Object.fromEntries([...part(table, 'scoreboard').children].map((stat) => [...stat.children].map(nameOf)));

/** Clicks buttons and spots by name, one after another. */
export async function choose(table, ...names) {
  for (const [index, name] of names.entries()) {
    if (name === 'Roll' && names[index - 1] === name) await pastTheDoubleClick();
    // The spot for odds appears once its bet has been seen to travel.
    const find = () => control(table, name) ?? spot(table, name);
    await hurryUntil(find);
    await click(find());
    await table.updateComplete;
  }
}

/** Rolls by key, and returns what a screen reader is told once the dice have settled. */
export async function rollAndListen(table) {
  const before = spoken(table);
  await press('KeyR');
  await hurryUntil(() => spoken(table) !== before);
  return spoken(table);
}

/** Presses a key until the focused control has the wanted name. */
export async function seek(table, key, wanted) {
  for (let presses = 0; !wanted.test(focusedName(table)); presses++) {
    if (presses > 100) throw new Error(`${key} never reaches ${wanted}`);
    await press(key);
    await frames(1);
  }
}
