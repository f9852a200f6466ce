import { mount } from './elements.js';
import { hurryUntil } from './hurry.js';

/** Describes tests for one tag. `markup` and `open` give its short game, with any further attributes. */
export function describeGame(game, title, tests) {
  const markup = (attributes = '', content = '') => `<${game.tag} ${attributes} ${game.short}>${content}</${game.tag}>`;
  const open = (attributes, content) => mount(markup(attributes, content));
  const inside = async (wrap, attributes) => {
    const page = await mount(wrap(markup(attributes)));
    return { page, element: page.querySelector(game.tag) };
  };
  const play = (element) => element.act(game.move(element));
  describe(`<${game.tag}> ${title}`, () => tests({ ...game, markup, open, inside, play }));
}

/** Ends a game, and waits until the picture has shown the end. */
export async function playOut(element, finish) {
  await finish(element);
  await hurryUntil(() => element.matches(':state(over)'), element.ownerDocument.defaultView);
  await element.updateComplete;
}

export const repeatUntilOver = (move) => (element) => {
  while (!element.result) element.act(move(element));
};
