import type { CSSResult } from 'lit';
import type { Schema, Values } from '../logic/core/options.js';
import type { GameTypes, Measure, OptionsOf } from '../logic/core/rules.js';
import type { Status } from '../session/events.js';
import type { Kind } from '../session/kinds.js';
import type { Effect, Tween } from './controllers/animations.js';
import type { Question } from './controllers/dialogs.js';
import type { Box, Cell, Size } from './geometry.js';
import type { Note } from './notes.js';
import type { Ref } from './ref.js';
import type { Draw } from './sprites.js';
import type { KitText, TextValues } from './text/messages.js';
import type { KitColor } from './theme-colors.js';

/** The types that make one element, bundled so that the kit takes a single parameter. */
export interface ElementTypes {
  game: GameTypes;
  /** The looks and player options. */
  settings: Schema;
  /** The keys of the game's own messages. */
  text: string;
  /** The names of the game's own colours. */
  color: string;
}

/** What the kit offers a view. */
export interface Stage<T extends ElementTypes = ElementTypes> {
  /** The rules' own state, which is ahead of the picture while events are being shown. Read it; never change it. */
  readonly world: T['game']['world'];
  /** The rule options of the game on the board. */
  readonly options: OptionsOf<T['game']>;
  readonly seed: string;
  readonly ticks: number;
  readonly settings: Values<T['settings']>;
  readonly status: Status;
  readonly kind: Kind;
  /** The visitor plays this game, and does not just watch it. */
  readonly isVisitors: boolean;
  /** The score as far as the picture has shown it. */
  readonly score: number;
  /** The stored best under these options. */
  readonly best: Measure | undefined;
  /** The visitor may act now. */
  readonly interactive: boolean;
  readonly connected: boolean;
  /** Events are still being shown. */
  readonly busy: boolean;
  /** The commands that are held, the latest last, each with the ticks that have passed since it went down. */
  readonly held: ReadonlyMap<string, number>;

  /** Plays an action. A refusal is shown and announced as the message `refused-<code>`, and gives false. */
  act(action: string): boolean;
  /** Takes the last refusal out of the caption. */
  dismiss(): void;
  /** Whether the host left this rule option for the visitor to pick. */
  canPick(name: keyof T['game']['schema'] & string): boolean;
  /** Starts over with the visitor's choice of rule options, and asks first if there is a game to lose. */
  pick(choice: Partial<OptionsOf<T['game']>>): void;
  /** Begins this game again with these actions played, as practice, which fires only `practice-over` and is not saved. */
  practiceFrom(actions: readonly string[]): void;
  /** Has the computer wait with its move, while the board shows something other than the game. */
  holdOpponent(isHeld: boolean): void;
  /** Puts the end screen aside. */
  showBoard(): void;
  /** Puts something that cannot be undone to the visitor first. */
  ask(question: Question): void;
  /** The last press has changed what a second press there would do, so the rest of a double click is dropped. */
  screenChanged(): void;

  /** Repaints the canvas and the text. Events, keys and presses do this by themselves. */
  refresh(): void;
  /** Repaints the canvas alone. */
  repaint(): void;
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
  readonly colors: Readonly<Record<T['color'] | KitColor, string>>;
  /** The theme's font family. */
  readonly font: string;
  /** A drawing kept at the screen's resolution until the scale, theme, language or a setting changes. */
  sprite(key: string, size: Size, draw: Draw): HTMLCanvasElement;
  /** Draws `sprite(key, box, draw)` on whole device pixels. */
  stamp(key: string, box: Box, draw: Draw): void;
  /** The host's image once it has loaded, else null. A failure gives one `game-error`. Ask in `sync` to start loading. */
  image(url: string | null | undefined): HTMLImageElement | null;

  /** A message in the page's language. Numbers are formatted, and `count` chooses the plural. */
  text(key: T['text'] | KitText, values?: TextValues): string;
  number(value: number, format?: Intl.NumberFormatOptions): string;
  hasText(key: string): boolean;
  /** Tells screen readers. Messages are gathered until the picture has caught up. */
  say(message: string): void;
  /** A word or two over the board for a moment, such as the name of a combination. */
  callout(message: string): void;
  play(notes: readonly Note[]): void;

  /** The key at a place on the keyboard, given as a `KeyboardEvent.code`, as a control names it. */
  keyAt(code: string): string;
  /** The keyboard's place on the grid. */
  cursor: Cell;
  /** Moves focus to the board, or to an element of the view's own templates. */
  focus(target?: Ref): void;
  /** Styles that a part of the view needs. Call it while the view is being made. */
  addStyles(styles: CSSResult): void;
}

/** What a painter uses. It is all that there is for a first board, before the rest of the kit has come. */
export type PictureStage<T extends ElementTypes = ElementTypes> = Pick<
  Stage<T>,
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
  | 'text'
  | 'number'
  | 'tween'
  | 'effect'
>;
