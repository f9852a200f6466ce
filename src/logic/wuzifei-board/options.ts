import { choice, integer, notation } from '../core/option-types.js';
import { sparse } from '../core/options.js';
import { SEATS } from '../core/seats.js';
import { OPENING, readPosition, writePosition } from './notation.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

export const schema = {
  /** The rule set. */
  rules: choice(['classic']),
  /** Who plays White: the visitor, the computer, or a remote player whose moves come through `act`. */
  white: choice(SEATS),
  /** Who plays Black. */
  black: choice(SEATS, 'computer'),
  /** How well the computer plays. */
  level: choice(LEVELS, 'medium'),
  /** The position to start from. */
  position: notation<string>(
    `five ranks of five points with ten pieces in all, then the side to move, as in "${OPENING}"`,
    OPENING,
    (text) => {
      const position = readPosition(text);
      return position && writePosition(position);
    },
  ),
  /** The plies after which the side with more pieces wins, or 0 for no limit. */
  plyLimit: sparse(integer(0, 100_000, 0)),
};
