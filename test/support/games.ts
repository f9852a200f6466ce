import '../../src/index.js';
import fixtures from 'all-fixtures';
import { describeGame } from './describe-game.js';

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

/** Describes the same tests for each tag. */
export function describeEachGame(title, tests) {
  for (const game of games) describeGame(game, title, tests);
}
