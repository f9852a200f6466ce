/**
 * Reports the attributes whose values are changed with the game's own controls, such as an opponent or a menu option.
 * A game fires no event for those, so its properties are read before and after each control acts.
 */
export function watchPicks(game, attributes, onPick) {
  const read = () => attributes.map(({ property }) => String(game[property]));
  const isOwn = ({ target }) => game.shadowRoot.contains(target);
  let before;
  for (const type of ['change', 'click']) {
    game.shadowRoot.addEventListener(type, (event) => (before = isOwn(event) && read()), { capture: true });
    game.shadowRoot.addEventListener(type, () => {
      if (!before) return;
      const picks = read().flatMap((value, at) => (value === before[at] ? [] : [[attributes[at], value]]));
      if (picks.length) onPick(picks);
    });
  }
}
