import type { AnyHappening } from '../logic/core/define-rules.js';
import type { GameTypes, Happening, Result } from '../logic/core/rules.js';
import type { Bot } from '../session/spec.js';
import type { Control } from './controls.js';
import type { Point, Size } from './geometry.js';

export interface Touchpoint extends Point {
  /** In milliseconds, for telling a flick from a drag. */
  readonly time: number;
  readonly touch: boolean;
}

/** The rest of one press. One that hardly strays gets no `move`, and is released where it began. It ends in exactly one of `release` and `cancel`, which Escape, a pause or a scroll brings. */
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
  /** By default, the message `reason-<reason>`. */
  readonly text?: string;
  /** By default, the scoreboard's. */
  readonly stats?: Stat[];
}

/**
 * How one game looks and is played. An element keeps one view for life.
 * Input hooks are called only while the visitor may act (`stage.interactive`).
 */
export interface View<Known = AnyHappening, Ended = Result, Action = string, Held = object> {
  /** Draws the whole board on a cleared canvas, scaled to `size`. Changes no state. */
  paint(context: CanvasRenderingContext2D): void;
  /** The board's size in units of the view's choosing, given the width that it may have in CSS pixels. 480 by 480 by default. */
  size?(room: number): Size;
  /** There is another world (a new, loaded or scrubbed game): forget the last, and show this one as it stands. */
  reset?(): void;
  /** Starts showing what the rules emitted. May return the milliseconds to wait before the next, or the end screen. */
  show?(happening: Known): unknown;
  /** Something changed: an action, the status, a setting, visibility, removal, or the picture caught up. */
  sync?(): void;
  /** Before each tick of the visitor's game. */
  tick?(): void;
  /** Plays `autoplay`. It is asked in each such game until it gives a bot, so the bot's module may still be on its way. */
  createBot?(): Bot<Action> | undefined;

  /** By default, the score. */
  scoreboard?(): Stat[];
  /** What there is to achieve, in a few words, for the start screen. By default, the message `challenge`. */
  challenge?(): string;
  /** One line on how to play: on the start screen, and as the board's description. By default, the message `intro`. */
  intro?(): string;
  /** A line under the board, two lines high. A refusal takes its place until the next action. It is told when the end screen stands beside the board. */
  caption?(isEndBeside?: boolean): string;
  /** The end screen. */
  summary?(result: Ended): Summary;
  /** Buttons or a Lit template on the start and end screens. */
  choices?(): unknown;
  /** The same under the board. Where room is short they move to the menu, and only `essential` buttons stay. */
  panel?(): unknown;
  /** A Lit template laid exactly over the canvas, for buttons that belong to the board. */
  layer?(): unknown;

  /** All that keys, a gamepad and the touch pad can do now, in the order in which it is listed. */
  controls?(): readonly Control[];
  /** Before each tick, what the visitor holds of the rules' `inputs`. One that is left out stays as it is. */
  input?(): Held;
  /** A press. On a touch screen it may yet be cancelled by a scroll, unless `draggable` holds, so commit on release. */
  press?(point: Touchpoint): Gesture | undefined;
  /** Whether a touch here belongs to the game and must not scroll the page. In a clocked game every touch does. */
  draggable?(point: Point): boolean;
  /** The mouse moved, or left (null). May return a CSS cursor. */
  hover?(point: Point | null): unknown;
}

/** The view of a game with these types. */
export type ViewOf<G extends GameTypes> = View<
  Happening<G>,
  Result<G>,
  G['action'],
  G['world'] extends { input: infer Held } ? { [Name in keyof Held]?: Held[Name] | null } : object
>;
