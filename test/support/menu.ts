import { control, nameOf } from './elements.js';
import { click } from './input.js';

/** Opens the visitor's menu with the mouse, and then these sections of it. */
export async function openMenu(element, ...sections) {
  await click(control(element, 'Menu'));
  for (const name of sections)
    await click([...element.shadowRoot.querySelectorAll('summary')].find((node) => nameOf(node) === name));
}
