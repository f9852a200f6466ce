import { choice, decimal, integer, listItems, notation, readNumber, seconds } from '../core/option-types.js';
import type { Default, Values } from '../core/options.js';
import { MAX_SECONDS } from '../core/rules.js';

export type Pair = readonly [x: number, y: number];

/** The most that a length, a speed or a gravity may be along one axis. */
export const MAX_SIZE = 10_000;

/** The numbers of a list, which may stand in brackets and carry `px`. */
export const readNumbers = (text: string): number[] =>
  listItems(text.replace(/[[\]()]|px/g, ' ')).map((item) => readNumber(item));

function pair(min: number, fallback: Default<Pair>, oneMeansDown = false) {
  const allowed = `${oneMeansDown ? 'one number (down) or ' : ''}two numbers (x and y) from ${min} to ${MAX_SIZE}${oneMeansDown ? ', with a space between two and no comma inside one' : ''}`;
  return notation<Pair>(allowed, fallback, (text) => {
    // No number of its own begins with 0 and a further digit, so that comma parts thousands.
    const numbers = readNumbers(text.replace(/(?<=[1-9]0?),(?=0\d\d\b)/g, ''));
    // `1,500` and `9,8` may be one number or two.
    if (oneMeansDown && numbers.length === 2 && /^[+-]?[1-9],\d+$/.test(text)) return undefined;
    if (oneMeansDown && numbers.length === 1) numbers.unshift(0);
    return numbers.length === 2 && numbers.every((value) => value >= min && value <= MAX_SIZE)
      ? [numbers[0], numbers[1]]
      : undefined;
  });
}

function byRules<Value>(classic: Value, juggle: Value): Default<Value> {
  return ({ rules }) => (rules === 'juggle' ? juggle : classic);
}

export const schema = {
  /** `classic` is the bouncing toy, and `juggle` the game of keeping a football in the air. */
  rules: choice(['classic', 'juggle']),
  /** The width of the inside of the box, in the units of every other length. */
  boxWidth: decimal(50, MAX_SIZE, 480, 'px'),
  /** The height of the inside of the box. */
  boxHeight: decimal(50, MAX_SIZE, 320, 'px'),
  /** How many balls there are; together they may cover at most half of the box. */
  balls: integer(1, 20_000, 1),
  /** The radius of every ball. */
  radius: decimal(1, MAX_SIZE / 2, byRules(20, 28), 'px'),
  /** Where the first ball's centre starts, from the top left; the middle of the box unless set. */
  startPosition: pair(0, ({ boxWidth, boxHeight }) => [Number(boxWidth) / 2, Number(boxHeight) / 2]),
  /** The first ball's velocity in units a second, x then y (down); the others get that speed in seeded directions. */
  velocity: pair(-MAX_SIZE, byRules<Pair>([180, 120], [0, -160])),
  /** Gravity in units a second squared; in juggle it grows from this value. */
  gravity: pair(-MAX_SIZE, byRules<Pair>([0, 0], [0, 340]), true),
  /** The share of its speed across a wall or another ball that a ball keeps in a bounce. */
  restitution: decimal(0, 1, byRules(1, 0.75)),
  /** The share of its speed that a ball loses each second. */
  airDrag: decimal(0, 1, 0),
  /** The time after which the game ends; 0 is no limit. */
  timeLimit: seconds(0, MAX_SECONDS, 0),
  /** The number of wall bounces at which the game ends; 0 is no limit. */
  bounceLimit: integer(0, 1e9, 0),
  /** The number of kicks that wins a game of juggle; 0 is no target. */
  target: integer(0, 1000, 0),
};

export type Options = Values<typeof schema>;
