import '../../src/index.js';
import fixtures from 'all-fixtures';
import { describeGame } from './describe-game.js';
import { isChromium } from './input.js';

export { playOut } from './describe-game.js';

/**
 * What the common suites need to know of each game, from the `fixture.ts` in its folder of `test/elements`: its rule
 * sets, attributes for a short game that has a record, a move that does not end that game, a way to end it, and one
 * rule option with a good and a bad value. A game that is not one of the package's also gives its `rules`, its
 * `script` and its `colors`.
 */
export const games = fixtures.map((fixture) => ({
  ruleSets: ['classic'],
  usesSpace: true,
  script: `/dist/standalone/${fixture.tag}.js`,
  ...fixture,
}));

/** For the common contract, which the kit's examples keep in every browser too. */
export function describeAllGames(title, tests) {
  for (const game of games) describeGame(game, title, tests);
}

/** For tests whose outcome depends on a game's own view, rules or script. The examples take them in Chromium. */
export function describeEachGame(title, tests) {
  for (const game of games) if (isChromium || !game.rules) describeGame(game, title, tests);
}

/** One with a clock that ends it, and one of turns whose picture holds its events back. */
const TWO_GAMES = ['bounce-box', 'dice-craps'];

/** For tests of what the kit does alike for every game. */
export function describeTwoGames(title, tests) {
  for (const game of games) if (TWO_GAMES.includes(game.tag)) describeGame(game, title, tests);
}
