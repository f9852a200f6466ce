import { frames } from './elements.js';
import { withProperty } from './spies.js';

const BUTTONS = { a: 0, b: 1, x: 2, y: 3, l: 4, r: 5, select: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Runs `test` with a stand-in for a connected pad, since no launcher can plug one in. */
export function withGamepad(test) {
  const pad = { mapping: 'standard', axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  async function push(names) {
    for (const name of names.split(' ')) {
      for (const pressed of [true, false]) {
        if (name === 'stick-left') pad.axes[0] = pressed ? -1 : 0;
        else pad.buttons[BUTTONS[name]].pressed = pressed;
        await frames(2);
      }
    }
  }
  return withProperty(navigator, 'getGamepads', { value: () => [null, pad] }, () => test(push, pad));
}
