// The kit's entry points, with their arguments checked. The package's own games are type-checked, so their scripts are
// built with the functions that these wrap.
import type { Schema } from '../../logic/core/options.js';
import type { GameTypes } from '../../logic/core/rules.js';
import { defineGame as define, type GameClass } from '../define-game.js';
import type { GameDefinition } from '../definition.js';
import { gridInput as grid, gridLabels as labels } from '../grid-input.js';
import { keyInput as keys } from '../key-input.js';
import { seatPlay as seats } from '../seats/seat-play.js';
import { button as plainButton } from '../templates/button.js';
import { checkButton } from './buttons.js';
import { checkedDefinition } from './definition.js';
import { checkedGrid, checkedKeys, checkedThink } from './spreads.js';

/** Defines the element of a game under the name of its rules, and returns its class. */
export const defineGame = <
  G extends GameTypes,
  Color extends string = never,
  Settings extends Schema = Record<never, never>,
  Text extends string = string,
>(
  definition: GameDefinition<G, Color, Settings, Text>,
): GameClass<G, Settings, Text> => define<G, Color, Settings, Text>(checkedDefinition(definition));

export const gridInput: typeof grid = (stage, describe) => grid(stage, checkedGrid('gridInput', describe));
export const gridLabels: typeof labels = (stage, describe) => labels(stage, checkedGrid('gridLabels', describe));
export const keyInput: typeof keys = (stage, given) => keys(stage, checkedKeys(given));
export const seatPlay: typeof seats = (stage, rules, think, options) =>
  seats(stage, rules, checkedThink(rules, think), options);

export const button: typeof plainButton = (...given) => {
  checkButton(...given);
  return plainButton(...given);
};
