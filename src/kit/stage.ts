import type { Values } from '../logic/core/options.js';
import type { OptionsOf } from '../logic/core/rules.js';
import type { Cabinet } from './cabinet.js';
import type { Draw } from './controllers/canvas.js';
import type { KitColor } from './controllers/palette.js';
import type { Note } from './controllers/sound.js';
import type { Status } from './events.js';
import type { Mode } from './play/session.js';
import type { Effect, Tween } from './play/timeline.js';
import type { KitText, TextValues } from './text/messages.js';
import type { Box, Cell, ElementTypes, Size } from './view.js';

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
  readonly mode: Mode;
  /** The score as far as the picture has shown it. */
  readonly score: number;
  /** The visitor may act now. */
  readonly interactive: boolean;
  readonly connected: boolean;
  /** Events are still being shown. */
  readonly busy: boolean;

  /** Plays an action. A refusal is shown and announced as the message `refused-<code>`, and gives false. */
  act(action: string, source?: 'player' | 'bot'): boolean;
  /** Takes the last refusal out of the caption. */
  dismiss(): void;
  /** Whether the host left this rule option for the visitor to pick. */
  canPick(name: keyof T['game']['schema'] & string): boolean;
  /** Starts over with the visitor's choice of rule options. */
  pick(choice: Partial<OptionsOf<T['game']>>): void;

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
  /** Tells screen readers. Messages are gathered until the picture has caught up. */
  say(message: string): void;
  /** A word or two over the board for a moment, such as the name of a combination. */
  callout(message: string): void;
  play(notes: readonly Note[]): void;

  /** The keyboard's place on the grid. */
  cursor: Cell;
  /** Moves focus to the board, or to the part of the view's own templates that matches. */
  focus(selector?: string): void;
}

export function createStage(cabinet: Cabinet): Stage {
  const { director, timeline, canvas, palette, locale, settings, presence } = cabinet;
  const getters = {
    world: () => director.session.runner.world,
    options: () => director.session.runner.options,
    seed: () => director.session.runner.seed,
    ticks: () => director.session.runner.ticks,
    settings: () => settings.values,
    status: () => director.session.status,
    mode: () => director.session.mode,
    score: () => director.session.shownScore,
    interactive: () => director.session.interactive,
    connected: () => cabinet.host.isConnected,
    busy: () => timeline.busy,
    blend: () => cabinet.loop.blend,
    reducedMotion: () => presence.reducedMotion,
    touchScreen: () => presence.touchScreen,
    size: () => canvas.size,
    scale: () => canvas.scale,
    colors: () => palette.colors,
    font: () => palette.font,
  } satisfies { [Name in keyof Stage]?: () => Stage[Name] };

  const stage: Omit<Stage, keyof typeof getters> = {
    act: (action, source = 'player') => director.attempt(action, source),
    dismiss: () => (cabinet.announcer.refusal = ''),
    canPick: (name) => settings.isOpen(name),
    pick(choice) {
      settings.pick(choice);
      director.settle();
    },
    refresh: () => cabinet.refresh(),
    repaint: () => cabinet.loop.repaint(),
    tween: (duration, delay) => timeline.tween(duration, delay),
    effect: (duration, draw, delay) => timeline.effect(duration, draw, delay),
    skip: () => timeline.skip(),
    sprite: (key, size, draw) => canvas.sprite(key, size, draw),
    stamp: (key, box, draw) => canvas.stamp(key, box, draw),
    image: (url) => cabinet.images.get(url),
    text: (key, values) => locale.text(key, values),
    number: (value, format) => locale.number(value, format),
    say: (message) => cabinet.announcer.say(message),
    callout: (message) => cabinet.announcer.callout(message),
    play: (notes) => cabinet.sound.play(notes),
    cursor: { column: 0, row: 0 },
    focus: (selector) => cabinet.focus.moveTo(selector),
  };
  for (const [name, get] of Object.entries(getters)) Object.defineProperty(stage, name, { get });
  return stage as Stage;
}
