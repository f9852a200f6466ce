import { expect } from '@open-wc/testing';
import { frames, mount, nameOf, part } from '../../support/elements.js';
import { hurryUntil } from '../../support/hurry.js';
import { itInChromium, withReducedMotion } from '../../support/input.js';
import { isShown, mountGame } from './board.js';

/** Its swap sets off six waves, and leaves few enough swaps for a warning. */
const sixWaves = (attributes = '') =>
  mount(`<stone-match rules="modern" kinds="4" moves="4" seed="s10" ${attributes}></stone-match>`);
const SWAP = 'b4-b5';

/** Plays the swap, and returns each callout with its type size and the number of waves that the picture had finished. */
async function calloutsOf(element) {
  const seen = new Map();
  let waves = 0;
  element.addEventListener('stone-clear', () => waves++);
  element.act(SWAP);
  await hurryUntil(() => {
    const callout = part(element, 'callout');
    if (callout && !seen.has(nameOf(callout)))
      seen.set(nameOf(callout), { size: parseFloat(getComputedStyle(callout).fontSize), waves });
    return waves === 6 && !element.shadowRoot.querySelector('[aria-busy=true]');
  });
  return seen;
}

describe('<stone-match> praises a cascade', () => {
  it('in greater words and larger letters, as the picture reaches each wave', async () => {
    const seen = await calloutsOf(await sixWaves());
    expect([...seen.keys()]).to.deep.equal(['Nice! ×2', 'Great! ×3', 'Superb! ×4', 'Dazzling! ×5', 'Legendary! ×6']);
    const steps = [...seen.values()];
    expect(steps.map(({ waves }) => waves)).to.deep.equal([1, 2, 3, 4, 5]);
    steps.slice(1).forEach(({ size }, index) => expect(size).to.be.above(steps[index].size));
  });

  it('but not over the news that the goal is reached', async () => {
    const seen = await calloutsOf(await sixWaves('goal="10"'));
    expect([...seen.keys()]).to.deep.equal(['Nice! ×2', 'Goal reached!']);
  });

  itInChromium('with its greatest word alone, standing still, under reduced motion', () =>
    withReducedMotion(async () => {
      const element = await sixWaves();
      await frames();
      element.act(SWAP);
      await frames();
      const callout = part(element, 'callout');
      expect([nameOf(callout), getComputedStyle(callout).scale]).to.deep.equal(['Legendary! ×6', '1']);
    }),
  );
});

describe('<stone-match> counts swaps', () => {
  it('as left on the scoreboard, and as used on the end screen', async () => {
    const element = await mountGame('moves="1"');
    element.act(element.state.swaps[0]);
    await hurryUntil(() => isShown(element, 'over'));
    await hurryUntil(() => /Swaps used ?1/.test(nameOf(part(element, 'card'))));
    expect(nameOf(part(element, 'scoreboard'))).to.match(/Swaps left ?0/);
  });
});
