import { expect } from 'chai';
import { ActionError, createGame } from '../../../src/logic/index.js';

export const classic = (options = {}) => createGame('dice-craps', { seed: 'test', ...options });
export const casino = (options = {}) => classic({ rules: 'casino', ...options });

/** Plays actions parted by semicolons, and returns the game. */
export function play(game, actions) {
  for (const action of actions.split(';')) game.act(action);
  return game;
}

/** The error that refuses an action, which must leave the game as it was. */
export function refusal(game, action) {
  const before = [game.state, game.record, game.score];
  try {
    game.act(action);
  } catch (error) {
    expect(error).to.be.instanceOf(ActionError);
    expect([game.state, game.record, game.score]).to.deep.equal(before);
    return error;
  }
  return expect.fail(`${action} was accepted`);
}

export const FACES = [1, 2, 3, 4, 5, 6];
export const POINTS = [4, 5, 6, 8, 9, 10];
export const HOPS = FACES.flatMap((low) => FACES.slice(low - 1).map((high) => `hop-${low}-${high}`));

/** Every name that `bet` takes at the casino table. */
export const BET_NAMES = [
  ...[
    'pass',
    'dont-pass',
    'come',
    'dont-come',
    'pass-odds',
    'dont-pass-odds',
    'field',
    'big-6',
    'big-8',
    'any-seven',
    'any-craps',
  ],
  ...['two', 'three', 'eleven', 'twelve', 'c-and-e', 'horn', 'world', 'hard-4', 'hard-6', 'hard-8', 'hard-10'],
  ...['come-odds', 'dont-come-odds', 'place', 'buy', 'lay'].flatMap((kind) =>
    POINTS.map((number) => `${kind}-${number}`),
  ),
  ...HOPS,
];
