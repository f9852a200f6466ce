// The kit as authors see it. Our own games call the same functions, with types that reach hooks which are not promised.
import { checked } from './author-checks.js';
import type { GameDefinition, GameElement, Grid, Stage, View } from './author-types.js';
import { defineGame as defineAnyGame } from './define-game.js';
import type { Definition } from './definition.js';
import { gridInput as anyGridInput, gridLabels as anyGridLabels } from './grid-input.js';
import { keyInput as anyKeyInput } from './key-input.js';

export type { GameDefinition, GameElement, Gesture, Grid, Message, Stage, Stat, View } from './author-types.js';
export { burst, circle, label as drawText, fade, linear, radial, roundBox, shade, trace } from './drawing.js';
export type { Box, Cell, Point, Size } from './geometry.js';
export { melody, type Note } from './notes.js';

/** Defines the element of a game under the name of its rules, and returns its class. */
export const defineGame = ((definition: Definition) => defineAnyGame(checked(definition))) as unknown as <
  Options,
  World,
  Color extends string = never,
>(
  definition: GameDefinition<Options, World, Color>,
) => new () => GameElement<World> & Options;

/** Spread it into a view, for a grid that works by pointer, keyboard, gamepad and screen reader. */
export const gridInput = anyGridInput as unknown as <Options, World, Color extends string>(
  stage: Stage<Options, World, Color>,
  describe: () => Grid,
) => Pick<View, 'press'>;

/** Spread it into a view whose board is played by other input, so that a screen reader can explore it. */
export const gridLabels = anyGridLabels as unknown as <Options, World, Color extends string>(
  stage: Stage<Options, World, Color>,
  describe: () => Omit<Grid, 'activate'>,
) => object;

/** Spread it into a view, to give each action keys, a touch button and a gamepad button, and arrows a swipe. */
export const keyInput = anyKeyInput as unknown as <Options, World, Color extends string>(
  stage: Stage<Options, World, Color>,
  keys: Readonly<Record<string, readonly string[]>>,
) => object;
