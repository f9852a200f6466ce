import '../../src/index.js';
import { mount, until } from './elements.js';

const repeatUntilOver = (move) => (element) => {
  while (!element.result) element.act(move(element));
};

/**
 * What the suites over all five tags need to know of each: its rule sets, attributes for a short game that has a
 * record, a move that does not end that game, a way to end it, and one rule option with a good and a bad value.
 */
export const games = [
  {
    tag: 'dice-craps',
    ruleSets: ['classic', 'casino'],
    short: 'rounds="1" rolls="2-2 3-3 3-3 2-2"',
    move: () => 'roll',
    finish: repeatUntilOver(() => 'roll'),
    option: { attribute: 'max-bet', property: 'maxBet', good: 50, bad: '-5' },
  },
  {
    tag: 'bounce-box',
    ruleSets: ['classic', 'juggle'],
    short: 'rules="juggle"',
    clocked: true,
    move: () => 'kick 1 1',
    async finish(element) {
      element.act('kick 1 1');
      await until(() => element.result);
    },
    option: { attribute: 'radius', property: 'radius', good: 24, bad: '0' },
  },
  {
    tag: 'tetris-well',
    ruleSets: ['classic', 'modern'],
    short: 'rules="modern"',
    clocked: true,
    move: () => 'drop',
    finish: repeatUntilOver(() => 'drop'),
    option: { attribute: 'columns', property: 'columns', good: 12, bad: '3' },
  },
  {
    tag: 'stone-match',
    ruleSets: ['classic', 'modern'],
    short: 'moves="4"',
    move: (element) => element.state.swaps[0],
    finish: repeatUntilOver((element) => element.state.swaps[0]),
    option: { attribute: 'kinds', property: 'kinds', good: 5, bad: 'many' },
  },
  {
    tag: 'wuzifei-board',
    ruleSets: ['classic'],
    short: 'black="human"',
    move: (element) => element.state.moves[0],
    finish: (element) => element.act('resign black'),
    option: { attribute: 'level', property: 'level', good: 'hard', bad: 'expert' },
  },
];

/** Describes the same tests for each tag. `markup` and `open` give its short game, with any further attributes. */
export function describeEachGame(title, tests) {
  for (const game of games) {
    const markup = (attributes = '', content = '') => `<${game.tag} ${attributes} ${game.short}>${content}</${game.tag}>`;
    const open = (attributes, content) => mount(markup(attributes, content));
    const inside = async (wrap, attributes) => {
      const page = await mount(wrap(markup(attributes)));
      return { page, element: page.querySelector(game.tag) };
    };
    const play = (element) => element.act(game.move(element));
    describe(`<${game.tag}> ${title}`, () => tests({ ...game, markup, open, inside, play }));
  }
}

/** Ends a game, and waits until the picture has shown the end. */
export async function playOut(element, finish) {
  await finish(element);
  await until(() => element.matches(':state(over)'));
  await element.updateComplete;
}
