import { expect, fixtureSync } from '@open-wc/testing';
import '../support/count-up.js';
import { part, until } from '../support/elements.js';

/** Upgrades tags in the page, and returns them before they have had time to render. */
function upgrade(markup) {
  const box = fixtureSync('<div></div>');
  box.innerHTML = markup;
  return [...box.children];
}

describe('tags that have just been upgraded', () => {
  beforeEach(() => localStorage.clear());

  it('answer at once, however many there are, and all come to be shown', async () => {
    const games = upgrade('<count-up goal="20" seed="a"></count-up>'.repeat(50));
    expect(games.filter((game) => game.matches(':state(loading)'))).to.have.length(50);
    const last = games.at(-1);
    last.act('add');
    expect([last.goal, last.status, last.record.seed, last.record.actions.length]).to.deep.equal([
      20,
      'playing',
      'a',
      1,
    ]);
    await Promise.all(games.map((game) => game.updateComplete));
    expect(games.filter((game) => part(game, 'canvas') && !game.matches(':state(loading)'))).to.have.length(50);
    // A canvas is sized as it is first painted, and the third is below the screen.
    const canvases = games.slice(0, 3).map((game) => part(game, 'canvas'));
    await until(() => canvases.every(({ width, clientWidth }) => Math.abs(width - devicePixelRatio * clientWidth) < 2));
  });

  it('keep the storage key of their markup, whatever is set before they render', async () => {
    const [plain, changed] = upgrade('<count-up tries="3" goal="20"></count-up>'.repeat(2));
    changed.setAttribute('goal', '30');
    await changed.updateComplete;
    expect([changed.goal, changed.storageKey]).to.deep.equal([30, plain.storageKey]);
  });
});
