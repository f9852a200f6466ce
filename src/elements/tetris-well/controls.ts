import type { Control, GamepadButton } from '../../kit/index.js';
import { ACTIONS, type Action } from '../../logic/tetris-well/types.js';
import { keymapOf } from './keymap.js';
import type { WellStage } from './settings.js';

const MODERN_ONLY: Action[] = ['ccw', 'flip', 'hold'];
/** These repeat for as long as they are held, and are under the left thumb. */
const MOVES: Action[] = ['left', 'right', 'down'];
const PAD_ORDER: Action[] = [...MOVES, 'ccw', 'flip', 'cw', 'hold', 'drop'];

const BUTTONS: Record<Action, GamepadButton[]> = {
  left: ['left'],
  right: ['right'],
  down: ['down'],
  drop: ['up'],
  cw: ['a'],
  ccw: ['b'],
  flip: ['y'],
  hold: ['x', 'l', 'r'],
};

const PAD_ICONS: Record<Action, string> = {
  left: 'M15 5l-7 7 7 7',
  down: 'M5 9l7 7 7-7',
  right: 'M9 5l7 7-7 7',
  hold: 'M4 8h16l-4-4M20 16H4l4 4',
  ccw: 'M5 12a7 7 0 1 0 2-5L4 10M4 5v5h5',
  cw: 'M19 12a7 7 0 1 1-2-5l3 3M20 5v5h-5',
  flip: 'M5 18v-6a7 7 0 0 1 14 0v6M15 14l4 4 4-4',
  drop: 'M12 3v12M6 10l6 6 6-6M5 21h14',
};

/** Each acts as it goes down. Moves then repeat by the game's ticks, and not by the system's settings. */
export function controlsOf(stage: WellStage, keyAt: (code: string) => string, play: (action: Action) => void) {
  const keymap = keymapOf(stage.options.rules, stage.settings.keys, keyAt);
  const controlOf = (action: Action): Omit<Control, 'command'> => {
    const keys = Object.keys(keymap).filter((code) => keymap[code] === action);
    // The classic rules have no hold, and their controls turn one way only.
    const isOffered = stage.world.ruleSet.hasHold || !MODERN_ONLY.includes(action);
    const isMove = MOVES.includes(action);
    const pad = {
      thumb: isMove ? 'left' : 'right',
      order: PAD_ORDER.indexOf(action),
      icon: PAD_ICONS[action],
    } as const;
    return {
      label: isOffered || keys.length ? stage.text(action) : undefined,
      keys,
      buttons: BUTTONS[action],
      pad: isOffered ? pad : undefined,
      isHeld: isMove,
      press: (repeat) => void (repeat || play(action)),
    };
  };
  return Object.fromEntries(ACTIONS.map((action) => [action, controlOf(action)]));
}
