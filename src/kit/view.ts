import type { GameTypes, Result } from '../logic/core/rules.js';
import type { Display } from '../session/spec.js';
import type { Control } from './controls.js';
import type { Box, Point, Size } from './geometry.js';
import type { Cells } from './templates/cells.js';
import type { TouchPad } from './templates/touch-pad.js';

export interface Touchpoint extends Point {
  /** In milliseconds, for telling a flick from a drag. */
  readonly time: number;
  readonly touch: boolean;
}

/** The rest of one press. One that hardly strays gets no `move`, and is released where it began. It ends in exactly one of `release` and `cancel`. */
export interface Gesture {
  move?(point: Touchpoint): void;
  release?(point: Touchpoint): void;
  cancel?(): void;
}

/** One figure on the scoreboard or the end screen. */
export interface Stat {
  readonly label: string;
  /** A number is formatted for the language. */
  readonly value: string | number;
  /** The value to reach, shown after a slash. 0 is none. */
  readonly goal?: number;
  /** From 0 to 1, shown as a bar. With a goal, it follows from that. */
  readonly progress?: number;
  readonly urgent?: boolean;
}

export interface Summary {
  /** By default it follows the outcome. */
  readonly title?: string;
  readonly text?: string;
  /** By default, the scoreboard's. */
  readonly stats?: Stat[];
}

/**
 * How one game looks and is played. An element keeps one view for life.
 * Input hooks are called only while the visitor may act (`stage.interactive`).
 */
export interface View<G extends GameTypes = GameTypes> extends Display<G> {
  /** The board's size in units of the view's choosing, given the width that it may have in CSS pixels. Steady during a game. */
  size(room: number): Size;
  /** There is another world (a new, loaded or scrubbed game): forget the last, and show this one as it stands. */
  reset?(): void;
  /** Draws the whole board on a cleared canvas, scaled to `size`. Changes no state. */
  paint(context: CanvasRenderingContext2D): void;
  /** Something changed: an action, the status, a setting, visibility, removal, or the picture caught up. */
  sync?(): void;

  /** By default, the score. */
  scoreboard?(): Stat[];
  /** What there is to achieve, in a few words, for the start screen. */
  challenge?(): string;
  /** One line on how to play: on the start screen, and as the board's description. */
  intro?(): string;
  /** A line under the board, two lines high. A refusal takes its place until the next action. */
  caption?(): string;
  /** A Lit template on the start and end screens, for what the visitor may pick before a game. */
  choices?(): unknown;
  /** Where callouts go. By default, over the upper middle of the board. */
  calloutBox?(): Box;
  /** The end screen. */
  summary?(result: Result<G>): Summary;
  /** False hides every way for the visitor to start over. */
  canRestart?(): boolean;
  /** A Lit template laid exactly over the canvas, for buttons that belong to the board. */
  layer?(): unknown;
  /** A Lit template under the board. Where room is short it moves to the menu, and only its `essential` buttons stay. */
  panel?(): unknown;
  grid?(): Cells | undefined;

  /** All that keys, a gamepad and the touch pad can do now, in the order in which it is listed. */
  controls?(): readonly Control[];
  /** `touchPad`, where any of the controls has a button on it. A game without one then ships none of that. */
  readonly pad?: TouchPad;
  /** A press. On a touch screen it may yet be cancelled by a scroll, unless `draggable` holds, so commit on release. */
  press?(point: Touchpoint): Gesture | undefined;
  /** Whether a touch here belongs to the game and must not scroll the page. In a clocked game every touch does. */
  draggable?(point: Point): boolean;
  /** The mouse moved, or left (null). Returns a CSS cursor. */
  hover?(point: Point | null): string | undefined;
}
