import { isObject } from '../logic/core/record.js';
import { keyFinder } from './controllers/key-caps.js';
import type { Control, GamepadButton } from './controls.js';
import type { Attachments } from './full-view.js';
import type { Stage } from './stage.js';
import { pressOrSwipe } from './swipes.js';
import { padStyles } from './templates/pad-styles.js';
import { touchPad } from './templates/touch-pad.js';
import type { View } from './view.js';

/** By command: its keys, or whatever of a control is to differ from the usual. Only an action can do with keys alone. */
export type Keys<Command extends string, Action extends string> = {
  readonly [Name in Command]: Omit<Control, 'command'> | (Name extends Action ? readonly string[] : never);
};

/** In the order of the pad's buttons. */
const ARROWS = Object.entries({
  ArrowUp: 'M5 15l7-7 7 7',
  ArrowLeft: 'M15 5l-7 7 7 7',
  ArrowDown: 'M5 9l7 7 7-7',
  ArrowRight: 'M9 5l7 7-7 7',
});

const isList = (given: unknown): given is readonly string[] => !isObject(given);
const arrowOf = ({ keys }: Pick<Control, 'keys'>) => ARROWS.findIndex(([code]) => keys?.includes(code));

/**
 * Spread it into a view, to give each command keys that the visitor may change, a touch button and a gamepad button, and
 * arrows a swipe. A press plays the action of that name, unless it `isHeld`. Its label is the message of its name.
 * Keys that change are given by a function, whose `keyAt` names the key at a place on the visitor's keyboard.
 */
export function keyInput<Command extends string, Action extends string>(
  stage: Pick<Stage, 'text' | 'size' | 'refresh'> & { act(action: Action): boolean },
  keys: Keys<Command, NoInfer<Action>> | ((keyAt: (code: string) => string) => Keys<Command, NoInfer<Action>>),
): Pick<View, 'controls' | 'draggable'>;
export function keyInput(
  stage: Pick<Stage, 'text' | 'size' | 'refresh' | 'act'>,
  keys: Keys<string, string> | ((keyAt: (code: string) => string) => Keys<string, string>),
): Pick<View, 'controls' | 'draggable'> & Attachments {
  const keyAt = keyFinder(stage.refresh);

  function controls(): Control[] {
    const rows = Object.entries(typeof keys === 'function' ? keys(keyAt) : keys).map(([command, given]): Control => ({
      command,
      ...(isList(given) ? { keys: [given].flat() } : given),
    }));
    const others = rows.filter((row) => arrowOf(row) < 0);
    // A and B confirm and cancel, unless arrows already do the moving.
    const buttons: GamepadButton[] = others.length < rows.length ? ['a', 'b', 'x', 'y'] : ['x', 'y'];
    return rows.map((row) => {
      const [arrow, other] = [arrowOf(row), others.indexOf(row)];
      return {
        label: stage.text(row.command, {}, row.command),
        buttons: arrow < 0 ? buttons.slice(other, other + 1) : [],
        pad: arrow < 0 ? { thumb: 'right', order: other } : { thumb: 'left', order: arrow, icon: ARROWS[arrow][1] },
        press: (repeat) => void (repeat || row.isHeld || stage.act(row.command)),
        ...row,
      };
    });
  }

  const swiped = () => controls().filter((row) => arrowOf(row) >= 0 && !row.isHeld);
  return {
    controls,
    draggable: () => swiped().length > 0,
    keys: { styles: padStyles, pad: touchPad, withSwipes: (press) => pressOrSwipe(stage, press, swiped) },
  };
}
