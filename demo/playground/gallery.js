import { codeBox } from './code-box.js';
import { find, make, press } from './dom.js';
import { modes } from './modes.js';

/** Gives a game's card a button for each mode. Its link to the playground follows the one on show. */
function addModes(card) {
  const tag = card.dataset.game;
  const row = card.querySelector('.choices');
  const choose = (button, attributes) => {
    const game = make(tag);
    for (const [name, value] of Object.entries({ ...attributes, autoplay: '' })) game.setAttribute(name, value);
    card.querySelector('.stand').replaceChildren(game);
    card.querySelector('a').search = new URLSearchParams({ game: tag, ...attributes });
    press(row.children, button);
  };
  for (const [name, attributes] of Object.entries(modes[tag])) {
    const button = make('button', { onclick: () => choose(button, attributes) }, name);
    row.append(button);
  }
  row.firstChild.click();
}

for (const card of document.querySelectorAll('[data-game]')) addModes(card);
codeBox(find('.code'))(find('.code pre').textContent);
