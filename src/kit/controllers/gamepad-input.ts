import type { Session } from '../../session/session.js';
import type { View } from '../view.js';
import type { Dialogs } from './dialogs.js';
import type { Focus } from './focus.js';
import type { GamepadButton } from './gamepad.js';
import type { Presses } from './presses.js';
import type { SlipGuard } from './slip-guard.js';

/** The key that a button stands for, where the game gives it no command of its own. */
const KEYS: Partial<Record<GamepadButton, string>> = {
  a: 'Enter',
  b: 'Escape',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
};

const STEPS: Partial<Record<GamepadButton, number>> = { left: -1, up: -1, l: -1, right: 1, down: 1, r: 1 };

/** Presses a control, as no event from a gamepad does by itself. */
function operate(control: HTMLElement, step: number): void {
  if (control.matches('select')) {
    const list = control as HTMLSelectElement;
    list.selectedIndex = (list.selectedIndex + 1) % list.length;
  } else if (control.matches('[type=number]')) {
    (control as HTMLInputElement).valueAsNumber += step;
  } else {
    return control.click();
  }
  control.dispatchEvent(new Event('change'));
}

/** Handlers that give a gamepad the keys' commands in play, and Tab, Enter and Escape on screens and in the menu. */
export function gamepadHandlers(
  session: Session,
  view: Pick<View, 'gamepad' | 'keymap'>,
  presses: Presses,
  dialogs: Dialogs,
  focus: Focus,
  guard: SlipGuard,
) {
  return {
    up: (button: GamepadButton): void => presses.release(button),

    down(button: GamepadButton, repeat: boolean): void {
      const { game, hasMenu } = session;
      const code = KEYS[button] ?? '';
      const step = STEPS[button];
      const control = focus.isOnBoard ? null : focus.focused;
      const command = view.gamepad?.()[button] ?? view.keymap?.()[code];
      const press = (given?: string) => presses.press({ holder: button, code, command: given, repeat });
      focus.show(true);
      if (repeat && !step) return;
      if (button === 'start' && game.isTimed && game.isUnderWay && !dialogs.current) {
        press('pause');
      } else if (button === 'start' || button === 'select') {
        if (dialogs.current) dialogs.close();
        else if (hasMenu) dialogs.open('menu');
      } else if (button === 'a' && control) {
        operate(control, 1);
      } else if (step && control?.matches('[type=number]') && /left|right/.test(button)) {
        operate(control, step);
      } else if (dialogs.current || !(game.interactive || game.countdown)) {
        if (guard.isLeftOver() || (button === 'b' && dialogs.escape())) return;
        // A direction that is held now counts once play begins.
        if (!dialogs.current) press(step ? command : undefined);
        if (step && !repeat) focus.step(step);
      } else if (!press(command) && step) {
        if (code) focus.moveTo();
        else focus.step(step);
      }
    },
  };
}
