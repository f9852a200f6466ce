import type { GamepadButton } from '../controls.js';
import { whileConnected, windowOf, type Host } from './connection.js';

/** In the order of the standard layout. */
const BUTTONS = [
  'a',
  'b',
  'x',
  'y',
  'l',
  'r',
  'l',
  'r',
  'select',
  'start',
  '',
  '',
  'up',
  'down',
  'left',
  'right',
] as const;

/** A stick presses a direction from here. */
const STICK_REACH = 0.6;
/** A held button repeats as a key does. */
const REPEAT_DELAY_MS = 400;
const REPEAT_MS = 110;

/** With no mapping it may be a wheel or a joystick, whose levers rest anywhere and whose switches stay down. */
function connectedPads({ navigator }: Window): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => !!pad && pad.mapping !== '');
  } catch {
    // The page's permissions policy forbids gamepads.
    return [];
  }
}

function buttonsDown({ buttons, axes: [x, y] }: Gamepad): string[] {
  const down = BUTTONS.filter((name, index) => name && buttons[index]?.pressed);
  if (Math.hypot(x, y) > STICK_REACH)
    down.push(Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down');
  return down;
}

/**
 * Browsers tell of a gamepad's buttons only when asked, so this asks once a frame: but only while a pad is connected
 * and `isListening`. Returns a function to call when that may have become true.
 */
export function watchGamepads(
  host: Host,
  isListening: () => boolean,
  handlers: {
    down(button: GamepadButton, repeat: boolean): void;
    up(button: GamepadButton): void;
    /** Each pad's left stick, across and down. */
    lean(sticks: (readonly number[])[]): void;
  },
): () => void {
  /** When each held button next repeats. */
  const held = new Map<GamepadButton, number>();
  let frame = 0;

  function poll(time: number): void {
    const pads = isListening() ? connectedPads(windowOf(host)) : [];
    const down = new Set(pads.flatMap(buttonsDown) as GamepadButton[]);
    frame = pads.length && windowOf(host).requestAnimationFrame(poll);
    handlers.lean(pads.map(({ axes }) => axes));
    for (const button of held.keys()) if (!down.has(button) && held.delete(button)) handlers.up(button);
    for (const button of down) {
      const due = held.get(button);
      if (due !== undefined && time < due) continue;
      held.set(button, time + (due === undefined ? REPEAT_DELAY_MS : REPEAT_MS));
      handlers.down(button, due !== undefined);
    }
  }

  function wake(): void {
    if (!frame && isListening() && connectedPads(windowOf(host)).length > 0)
      frame = windowOf(host).requestAnimationFrame(poll);
  }

  whileConnected(host, (listen, window) => {
    listen(window, 'gamepadconnected', wake);
    return () => {
      window.cancelAnimationFrame(frame);
      frame = 0;
      held.clear();
    };
  });
  return wake;
}
