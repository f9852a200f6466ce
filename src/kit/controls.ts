/** By their place in the standard layout: `a` is the bottom face button, and `l` and `r` are the shoulders and triggers. */
export type GamepadButton = 'a' | 'b' | 'x' | 'y' | 'l' | 'r' | 'select' | 'start' | 'up' | 'down' | 'left' | 'right';

/** One row of a view's table of controls: something that the visitor can do by key, gamepad or touch pad. */
export interface Control {
  /** Its name, under which the visitor's own key for it is stored. */
  readonly command: string;
  /** With a label it is listed on the screens, and the visitor may give it another key. */
  readonly label?: string;
  /** As `KeyboardEvent.code`, but `KeyZ` is whichever key prints Z. Other keys pass to the page. */
  readonly keys?: readonly string[];
  /** The visitor cannot change its keys, nor give them to another control. */
  readonly isFixed?: boolean;
  /** Without any, a direction stands for its arrow key, `a` for Enter and `b` for Escape. */
  readonly buttons?: readonly GamepadButton[];
  /** Its button on the touch pad. The icon is path data, stroked in a 24 × 24 box; without one, the label shows. */
  readonly pad?: { readonly thumb: 'left' | 'right'; readonly order: number; readonly icon?: string };
  /** It acts for as long as it is held (see `Stage.axis`), so one that is already down when play begins counts as pressed. */
  readonly isHeld?: boolean;
  /** It works whether or not the visitor may act, as pausing does. */
  readonly isAlwaysOn?: boolean;
  /**
   * It went down; `repeat` marks the system's own repeats. Return false to leave the key to the grid.
   * A row without it only lists keys that something else handles.
   */
  press?(repeat: boolean): unknown;
}
