import { make, press } from './dom.js';
import { lookOf } from './looks.js';
import { modes } from './modes.js';

/** A toy keeps no record, and so has nothing to lose. */
const isAtStake = ({ kind, status, record }) => kind === 'own' && ['playing', 'paused'].includes(status) && !!record;

/** Resolves to whether the visitor gives up their game for that mode. */
function askToSwitch(name) {
  const dialog = make(
    'dialog',
    { className: 'card question', ariaLabel: `Switch to ${name}?` },
    make('h2', {}, `Switch to ${name}?`),
    make('p', {}, 'The game in progress will be lost.'),
    make(
      'form',
      { method: 'dialog' },
      make('button', { className: 'primary' }, 'Keep playing'),
      make('button', { value: 'switch' }, 'Switch'),
    ),
  );
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'switch');
    }),
  );
}

/**
 * Gives a game's card a button for each mode. Its link to the playground follows the one on show. One element plays
 * them all, since it holds the visitor's options and keys.
 */
export function addModes(card) {
  const tag = card.dataset.game;
  const row = card.querySelector('.choices');
  const game = make(tag);
  let shown = {};

  function show(button, attributes) {
    for (const name of Object.keys(shown)) game.removeAttribute(name);
    shown = { ...attributes, autoplay: '' };
    for (const [name, value] of Object.entries(shown)) game.setAttribute(name, value);
    card.querySelector('a').search = new URLSearchParams({ game: tag, ...attributes, ...lookOf(tag) });
    press(row.children, button);
  }

  async function choose(button, attributes) {
    if (button.ariaPressed === 'true') return;
    if (isAtStake(game)) {
      game.pause();
      if (!(await askToSwitch(button.textContent))) {
        game.resume();
        return game.focus();
      }
    }
    show(button, attributes);
    // The visitor's own picks may have made this very mode already.
    game.reset();
  }

  for (const [name, attributes] of Object.entries(modes[tag])) {
    const button = make('button', { onclick: () => choose(button, attributes) }, name);
    row.append(button);
  }
  show(row.firstChild, Object.values(modes[tag])[0]);
  card.querySelector('.stand').append(game);
}
