import type { Box, Cell, Point, Size } from './geometry.js';
import type { Note } from './notes.js';
import type { GameRecord, Result, Rules } from './rules/types.js';

/** Text with `{name}` placeholders, or one form of it for each plural category of `{count}`. */
export type Message = string | ({ readonly other: string } & { readonly [Category in Intl.LDMLPluralRule]?: string });

/** What the kit offers a view. It is live, so read it when painting and keep none of it. */
export interface Stage<Options = object, World = object, Color extends string = string> {
  /** Read it; never change it. */
  readonly world: Readonly<World & { score: number }>;
  readonly options: Options;
  readonly status: 'ready' | 'playing' | 'paused' | 'over';
  /** How far this frame is between the last tick and the next, from 0 to 1. */
  readonly blend: number;
  readonly size: Size;
  readonly colors: Readonly<Record<Color | 'surface' | 'text' | 'accent' | 'danger', string>>;
  readonly font: string;
  /** Plays an action for the visitor. A refusal is shown and announced, and gives false. */
  act(action: string): boolean;
  text(key: string, values?: Readonly<Record<string, string | number>>): string;
  /** Tells screen readers. */
  say(message: string): void;
  /** A word or two over the board for a moment. */
  callout(message: string): void;
  play(notes: readonly Note[]): void;
  /** Gives progress from 0 to 1, and keeps frames coming until it is done. Always 1 where nothing should move. */
  tween(milliseconds: number): () => number;
  /** Draws over the board for a while. */
  effect(milliseconds: number, draw: (context: CanvasRenderingContext2D, progress: number) => void): void;
}

/** One figure on the scoreboard. */
export interface Stat {
  readonly label: string;
  readonly value: string | number;
  /** The value to reach, shown with a bar. */
  readonly goal?: number;
}

/** One press of a pointer on the board, in the board's units. */
export interface Gesture {
  move?(point: Point): void;
  release?(point: Point): void;
}

export interface View {
  /** Draws the whole board on a cleared canvas, and changes nothing. */
  paint(context: CanvasRenderingContext2D): void;
  /** The board's shape in units of your own. 480 by 480 by default. */
  size?(): Size;
  /** There is another world: forget anything that you kept about the last. */
  reset?(): void;
  /** Starts showing what the rules emitted. May return the milliseconds to wait before the next, or the end screen. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any, @typescript-eslint/no-invalid-void-type -- the author's own detail
  show?(happening: any): number | void;
  /** By default, the score. */
  scoreboard?(): Stat[];
  /** A line under the board. */
  caption?(): string;
  press?(point: Point): Gesture | undefined;
  /** Plays `autoplay`: `next` is asked for an action, or null, `pause` milliseconds after the last. */
  createBot?(): { readonly pause: number; next(): string | null };
}

/** A board of cells. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** The area that the cells divide evenly. By default, the whole board. */
  readonly box?: Box;
  /** What a screen reader says of the cell. */
  label(cell: Cell): string;
  selected?(cell: Cell): boolean;
  /** The cell was clicked, tapped or chosen by key. */
  activate(cell: Cell): unknown;
}

export interface GameDefinition<Options, World, Color extends string> {
  readonly rules: Rules<Options, World>;
  /** Each name's default, as any CSS colour. A page overrides it with `--arcade-<name>`. */
  readonly colors?: Readonly<Record<Color, string>>;
  /** By language code. */
  readonly messages?: Readonly<Record<string, Readonly<Record<string, Message>>>>;
  /** Called once for each element. */
  createView(stage: Stage<Options, World, Color>): View;
}

/** The core of the contract that every game's element keeps. */
export interface GameElement<World> extends HTMLElement {
  readonly status: Stage['status'];
  readonly score: number;
  readonly state: World & { score: number };
  readonly result: Result | null;
  readonly record: GameRecord | null;
  seed: string | null;
  start(): void;
  pause(): void;
  resume(): void;
  reset(): void;
  act(action: string): void;
  load(record: GameRecord): void;
  watch(record: GameRecord): void;
}
