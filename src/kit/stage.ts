import type { Schema, Values } from '../logic/core/options.js';
import type { GameTypes, Measure, OptionsOf, World as AnyWorld } from '../logic/core/rules.js';
import type { Status } from '../session/events.js';
import type { Effect, Tween } from './controllers/animations.js';
import type { Question } from './controllers/dialogs.js';
import type { Box, Cell, Point, Size } from './geometry.js';
import type { Note } from './notes.js';
import type { Ref } from './ref.js';
import type { Draw } from './sprites.js';
import type { KitText, TextValues } from './text/messages.js';
import type { KitColor } from './theme-colors.js';

/** What the kit offers a view. It is live, so read it when you need it and keep none of it. */
export interface Stage<
  Options = object,
  World = object,
  Color extends string = string,
  Settings = object,
  Text extends string = string,
  Action extends string = string,
> {
  /** The rules' own state, which is ahead of the picture while happenings are being shown. Read it; never change it. */
  readonly world: Readonly<World & AnyWorld>;
  /** The rule options of the game on the board. */
  readonly options: Options;
  readonly settings: Settings;
  readonly status: Status;
  /** The visitor plays this game, and does not just watch it. */
  readonly isVisitors: boolean;
  /** The score as far as the picture has shown it. */
  readonly score: number;
  /** The stored best under these options. */
  readonly best: Measure | undefined;
  /** The visitor may act now. */
  readonly interactive: boolean;
  readonly connected: boolean;
  /** Happenings are still being shown. */
  readonly busy: boolean;

  /** The commands that are held, the latest last, each with the ticks that have passed since it went down. */
  readonly held: ReadonlyMap<string, number>;
  /** From -1 while one command is held to 1 while the other is. A gamepad's stick gives the values between. */
  axis(less: string, more: string): number;
  /** Where the mouse or a finger is on the board, while the visitor may act. In a view with `input`, the mouse may be beyond it. */
  readonly pointer: Point | null;
  /** The keyboard's place on the grid. */
  cursor: Cell;
  /** Moves focus to the board, or to an element of the view's own templates. */
  focus(target?: Ref): void;
  /** The last press has changed what a second press there would do, so the rest of a double click is dropped. */
  screenChanged(): void;

  /** Plays an action for the visitor. A refusal is shown and announced, and gives false. */
  act(action: Action): boolean;
  /** Takes the last refusal out of the caption. */
  dismiss(): void;
  /** Whether the page left this rule option for the visitor to pick. */
  canPick(name: string): boolean;
  /** Starts over with the visitor's choice of rule options, and asks first if there is a game to lose. */
  pick(choice: Partial<Options>): void;
  /** Begins this game again with these actions played, as practice, which fires only `practice-over` and is not saved. */
  practiceFrom(actions: readonly string[]): void;
  /** Puts the end screen aside. */
  showBoard(): void;
  /** Puts something that cannot be undone to the visitor first. */
  ask(question: Question): void;

  /** Repaints the canvas and the text. Happenings, keys and presses do this by themselves. */
  refresh(): void;
  /** Progress from 0 to 1, which keeps frames coming until it is done. Always 1 where nothing moves. */
  tween(duration: number, delay?: number): Tween;
  /** Draws over the board for a while. Dropped where nothing moves. */
  effect(duration: number, draw: Effect, delay?: number): void;
  /** Finishes every animation and delivers every pending event now. */
  skip(): void;
  /** How far this frame is between the last tick and the next, from 0 to 1. */
  readonly blend: number;
  readonly reducedMotion: boolean;
  /** The main pointer is a finger, so instructions should name no keys. */
  readonly touchScreen: boolean;

  readonly size: Size;
  /** Device pixels for each unit of the board. Shadow blurs and offsets are in device pixels. */
  readonly scale: number;
  /** Resolved `rgb()` colours. Read them while painting. */
  readonly colors: Readonly<Record<Color | KitColor, string>>;
  /** The theme's font family. */
  readonly font: string;
  /** A drawing kept at the screen's resolution until the scale, theme, language, a setting or an image changes. */
  sprite(key: string, size: Size, draw: Draw): HTMLCanvasElement;
  /** Draws `sprite(key, box, draw)` on whole device pixels. */
  stamp(key: string, box: Box, draw: Draw): void;
  /** The picture at a URL once it has loaded, else null. A failure gives one `game-error`. */
  image(url: string | null | undefined): HTMLImageElement | null;
  /** Covers a box of the board's ground with the page's `backdrop-src`, or with the skin's material in this colour. Without either it draws nothing. */
  backdrop(context: CanvasRenderingContext2D, box: Box, color: string, radius?: number): void;

  /** A message in the page's language. `count` chooses the plural, and `fallback` stands in for one that may be missing. */
  text(key: Text | KitText, values?: TextValues, fallback?: string): string;
  number(value: number, format?: Intl.NumberFormatOptions): string;
  /** Tells screen readers. Messages are gathered until the picture has caught up. */
  say(message: string): void;
  /** A word or two for a moment, over the upper middle of the board or at the top of `box`. A `strength` of 1 to 3 makes it ever louder praise. */
  callout(message: string, box?: Box, strength?: number): void;
  play(notes: readonly Note[]): void;
}

/** The stage of a game with these types. */
export type StageOf<
  G extends GameTypes,
  Color extends string = string,
  Settings extends Schema = Schema,
  Text extends string = string,
> = Stage<OptionsOf<G>, G['world'], Color, Values<Settings>, Text, G['action']>;

/** What a painter uses. It is all that there is for a first board, before the rest of the kit has come. */
export type PictureStage<Whole extends Stage<object, object, never> = Stage> = Pick<
  Whole,
  | 'world'
  | 'options'
  | 'settings'
  | 'status'
  | 'isVisitors'
  | 'blend'
  | 'reducedMotion'
  | 'touchScreen'
  | 'size'
  | 'scale'
  | 'colors'
  | 'font'
  | 'sprite'
  | 'stamp'
  | 'image'
  | 'backdrop'
  | 'text'
  | 'number'
  | 'tween'
  | 'effect'
>;
