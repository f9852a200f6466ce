import type { Dialogs } from './dialogs.js';
import type { Focus } from './focus.js';
import type { Fullscreen } from './fullscreen.js';
import type { KeyBindings } from './key-bindings.js';
import { pressedKey } from './key-caps.js';
import type { Presence } from './presence.js';
import { isConfirm, type Press, type Presses } from './presses.js';

/** Handlers that sort the page's keys from the game's. They hear only keys pressed inside the element. */
export function keyHandlers(
  presses: Presses,
  bindings: KeyBindings,
  dialogs: Dialogs,
  fullscreen: Fullscreen,
  focus: Focus,
  presence: Presence,
) {
  /** Shift may be the start of Shift+Tab, so its command waits for its release or for the next key. */
  let shift: Press | undefined;
  focus.onLeave.subscribe(() => (shift = undefined));

  function pressShift(): void {
    const press = shift;
    shift = undefined;
    if (press) presses.press(press);
  }

  /** Returns whether the key was the game's. */
  function handle(event: KeyboardEvent): boolean {
    const { repeat } = event;
    const target = event.target as Element;
    const code = pressedKey(event);
    if (!presence.inSight) {
      // A focused button would take Space and Enter for itself.
      if (target.matches('button, select')) focus.moveTo();
      return false;
    }
    if (bindings.listening) {
      if (code === 'Escape') bindings.listen();
      else if (!repeat) bindings.assign(code);
      return true;
    }
    if (code === 'Escape' && dialogs.escape()) return true;
    // A held key must not press the button that its first press brought up.
    if (target.matches('button, summary') && isConfirm(code)) return repeat && !!dialogs.current;
    const isSlotted = !(event.currentTarget as Node).contains(target);
    const isForGame = !dialogs.current && !isSlotted && !target.matches('input, select');
    const press = { holder: event.code, code, command: bindings.commandOf(code, event.shiftKey), repeat };
    if (isForGame && code.startsWith('Shift') && !bindings.isContinuous(press.command)) {
      if (!repeat) shift = press;
      return false;
    }
    if (isForGame && presses.press(press)) return true;
    return code === 'Escape' && fullscreen.leave();
  }

  return {
    down(event: KeyboardEvent): void {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented;
      if (isShortcut || event.code === 'Tab') shift = undefined;
      else if (event.code !== shift?.holder) pressShift();
      if (isShortcut) return;
      focus.show(true);
      if (event.code !== 'Tab' && handle(event)) event.preventDefault();
    },
    up({ code }: KeyboardEvent): void {
      if (code === shift?.holder) pressShift();
      // macOS sends no keyup for a key that is let go while Command is down.
      if (code.startsWith('Meta')) presses.releaseAll();
      else presses.release(code);
    },
  };
}
