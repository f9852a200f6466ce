import { css } from 'lit';
import type { Control, GamepadButton } from './controls.js';
import type { Stage } from './stage.js';
import type { Swipe } from './swipes.js';
import { padStyles } from './templates/pad-styles.js';
import { touchPad } from './templates/touch-pad.js';
import type { View } from './view.js';

/** In the order of the pad's buttons. */
const ARROWS = {
  ArrowUp: 'M5 15l7-7 7 7',
  ArrowLeft: 'M15 5l-7 7 7 7',
  ArrowDown: 'M5 9l7 7 7-7',
  ArrowRight: 'M9 5l7 7-7 7',
};

const KEY_CODE =
  /^(Key[A-Z]|(Digit|Numpad)\d|Arrow(Up|Left|Down|Right)|Space|Enter|Escape|Backspace|Delete|Home|End|Page(Up|Down)|Shift(Left|Right)|Comma|Period|Slash|Minus|Equal)$/;

/** Four arrows stand as they do on a keyboard. */
const arrowStyles = css`
  .thumb:first-child:has(> :nth-child(4)) {
    display: grid;
    grid-template-columns: repeat(3, minmax(44px, 1fr));
  }
  .thumb:first-child:has(> :nth-child(4)) > :first-child {
    grid-column: 2;
  }
  .thumb:first-child:has(> :nth-child(4)) > :nth-child(2) {
    grid-column: 1;
  }
  .frame .layout .pad .thumb:first-child .button:first-child:nth-last-child(2) {
    flex-basis: 40%;
  }
  .thumb:empty {
    display: none;
  }
  /* The arrows alone stand on one side, and leave the other to the board. */
  [data-layout='side']:has(.thumb:last-child:empty) .layout {
    --_gutter: 0px;
    --_thumb: var(--_side);
  }
  [data-layout='side'] .pad:has(.thumb:last-child:empty) {
    justify-content: end;
  }
  :not([data-layout='side']) > .layout .pad {
    justify-content: space-around;
  }
`;

/**
 * The hooks of a view whose actions each have keys, which the visitor may change. Each action is also on the touch pad
 * and the gamepad, and one that has an arrow key is also a swipe. Its label is the message of its name.
 */
export function keyInput(
  stage: Stage,
  keys: Readonly<Record<string, readonly string[]>>,
): Partial<View> & { swipe?: Swipe } {
  const keymap: Record<string, string> = {};
  for (const [action, codes] of Object.entries(keys)) {
    if (action !== action.toLowerCase())
      throw new TypeError(`keyInput: the rules get actions in lower case, so "${action}" must be too`);
    for (const code of [codes].flat()) {
      if (!KEY_CODE.test(code))
        throw new TypeError(`keyInput: "${code}" is no key's code, such as KeyA, ArrowUp or Space`);
      keymap[code] = action;
    }
  }
  stage.addStyles(padStyles);
  stage.addStyles(arrowStyles);

  const arrows = Object.entries(ARROWS).filter(([code]) => keymap[code]);
  const others = Object.keys(keys).filter((action) => !arrows.some(([code]) => keymap[code] === action));
  const labelOf = (action: string) => (stage.hasText(action) ? stage.text(action) : action);
  const swipe: Swipe = (way) => keymap[`Arrow${way}`];
  // A and B confirm and cancel, unless arrows already do the moving.
  const buttons: GamepadButton[] = arrows.length ? ['a', 'b', 'x', 'y'] : ['x', 'y'];

  function controlOf(action: string): Control {
    const [arrow, other] = [arrows.findIndex(([code]) => keymap[code] === action), others.indexOf(action)];
    return {
      command: action,
      label: labelOf(action),
      keys: Object.keys(keymap).filter((code) => keymap[code] === action),
      buttons: arrow < 0 ? buttons.slice(other, other + 1) : [],
      pad: arrow < 0 ? { thumb: 'right', order: other } : { thumb: 'left', order: arrow, icon: arrows[arrow][1] },
      press: (repeat) => void (repeat || stage.act(action)),
    };
  }

  return {
    controls: () => Object.keys(keys).map(controlOf),
    pad: touchPad,
    ...(arrows.length > 0 && { swipe, draggable: () => true }),
  };
}
