import type { Game } from '../../session/game.js';
import type { Control, GamepadButton } from '../controls.js';
import type { ControlTable } from './control-table.js';
import type { Dialogs } from './dialogs.js';
import type { Focus } from './focus.js';
import type { Input } from './input.js';
import type { StrayPresses } from './stray-presses.js';

/** The key that a button stands for, where the game gives it no control of its own. */
const KEYS: Partial<Record<GamepadButton, string>> = {
  a: 'Enter',
  b: 'Escape',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
};

const STEPS: Partial<Record<GamepadButton, number>> = { left: -1, up: -1, l: -1, right: 1, down: 1, r: 1 };

/** A stick at rest is seldom quite centred, and one at its rim seldom reads quite 1. */
const DEAD_ZONE = 0.15;
const FULL_TILT = 0.95;

/** Presses a button or a field, as no event from a gamepad does by itself. */
function operate(field: HTMLElement, step: number): void {
  if (field.matches('select')) {
    const list = field as HTMLSelectElement;
    list.selectedIndex = (list.selectedIndex + 1) % list.length;
  } else if (field.matches('[type=number]')) {
    (field as HTMLInputElement).valueAsNumber += step;
  } else {
    return field.click();
  }
  field.dispatchEvent(new Event('change'));
}

interface Needs {
  game(): Game;
  readonly table: Pick<ControlTable, 'forButton' | 'forCommand'>;
  readonly input: Pick<Input, 'press' | 'release' | 'tilts'>;
  readonly dialogs: Pick<Dialogs, 'current' | 'close' | 'escape'>;
  readonly focus: Pick<Focus, 'isOnBoard' | 'focused' | 'show' | 'step' | 'moveTo'>;
  readonly strays: Pick<StrayPresses, 'isLeftOver'>;
  openMenu(): void;
}

/** Handlers that give a gamepad the game's controls in play, and Tab, Enter and Escape on screens and in the menu. */
export function gamepadHandlers({ game: getGame, table, input, dialogs, focus, strays, openMenu }: Needs) {
  return {
    up: (button: GamepadButton): void => input.release(button),

    lean(sticks: (readonly number[])[]): void {
      input.tilts.clear();
      for (const [x, y] of sticks) {
        for (const [button, reach] of [
          ['left', -x],
          ['right', x],
          ['up', -y],
          ['down', y],
        ] as const) {
          const control = reach > DEAD_ZONE && table.forButton(button, KEYS[button] ?? '');
          if (control) input.tilts.set(control.command, Math.min(1, (reach - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)));
        }
      }
    },

    down(button: GamepadButton, repeat: boolean): void {
      const game = getGame();
      const code = KEYS[button] ?? '';
      const step = STEPS[button];
      const field = focus.isOnBoard ? null : focus.focused;
      const control = table.forButton(button, code);
      const press = (given?: Control) => input.press({ holder: button, code, control: given, repeat });
      focus.show(true);
      if (repeat && !step) return;
      if (button === 'start' && game.isTimed && game.isUnderWay && !dialogs.current) {
        press(table.forCommand('pause'));
      } else if (button === 'start' || button === 'select') {
        if (dialogs.current) dialogs.close();
        else openMenu();
      } else if (button === 'a' && field) {
        operate(field, 1);
      } else if (step && field?.matches('[type=number]') && /left|right/.test(button)) {
        operate(field, step);
      } else if (dialogs.current || !(game.interactive || game.countdown)) {
        if (strays.isLeftOver() || (button === 'b' && dialogs.escape())) return;
        // A direction that is held now counts once play begins.
        if (!dialogs.current) press(step ? control : undefined);
        if (step && !repeat) focus.step(step);
      } else if (!press(control) && step) {
        if (code) focus.moveTo();
        else focus.step(step);
      }
    },
  };
}
