import { expect } from '@open-wc/testing';
import '../../../src/elements/stone-match/index.js';
import { boardWith } from '../../logic/stone-match/boards.js';
import { control, frames, mount, nameOf, part, picture, spoken, until } from '../../support/elements.js';
import { hurryUntil } from '../../support/hurry.js';
import { click, press } from '../../support/input.js';

const LAYOUT = '~=....../#%_...../......../......../......../......../......../........';
const POSITION = boardWith({ 'a8 b8 d8': '5', 'a7 b7 c7': '_' });
const quest = (attributes) =>
  mount(`<stone-match rules="quest" seed="1" position="${POSITION}" layout="${LAYOUT}" ${attributes}></stone-match>`);
const figure = (element, label) =>
  [...part(element, 'scoreboard').children].find((stat) => nameOf(stat).startsWith(label)).querySelector('dd')
    .textContent;

describe('<stone-match rules="quest">', () => {
  it('names frost, crates and holes, and says what is still needed', async () => {
    const element = await quest('goals="frost, crates, stone-5 99"');
    for (const name of [
      'a8, triangle, on frost',
      'b8, triangle, on double frost',
      'a7, crate',
      'b7, crate, two hits',
      'c7, gap',
    ])
      expect(control(element, name), name).to.exist;
    await click(control(element, /^c8/));
    await click(control(element, /^d8/));
    await hurryUntil(() => spoken(element).includes('Still needed'));
    const { needed, done } = element.state.goals[2];
    expect(spoken(element)).to.include(`triangle ×${needed - done}.`);
  });

  it('gives a hint that is a legal swap', async () => {
    const element = await quest('');
    element.focus();
    await press('KeyH');
    await until(() => spoken(element).startsWith('Hint'));
    expect(element.state.swaps).to.include(
      spoken(element)
        .match(/[a-h]\d/g)
        .join('-'),
    );
  });

  it('counts its unused swaps down in a closing show, and then shows its stars', async () => {
    const element = await quest('goals="stone-5 3" moves="6" stars="100 9000000"');
    const seen = new Set();
    element.act('c8-d8');
    await hurryUntil(() => seen.add(figure(element, 'Swaps left')) && element.matches(':state(win)'));
    await element.updateComplete;
    expect([...seen]).to.include.members(['5', '3', '0']);
    expect(nameOf(part(element, 'card')))
      .to.match(/You win ?2 stars\./)
      .and.include('Score 9,000,000 for the next star.');
  });

  for (const attribute of ['frost-src', 'crate-src']) {
    it(`draws the host's ${attribute}`, async () => {
      const element = await quest('');
      await until(async () => {
        const before = picture(element);
        await frames();
        return before === picture(element);
      });
      const drawn = picture(element);
      element.setAttribute(attribute, '/demo/promotion/mint.svg');
      await until(() => picture(element) !== drawn);
    });
  }
});

describe('<stone-match> lets no figure run ahead of the picture:', () => {
  it('Rows stays until the phone has landed', async () => {
    const position = boardWith({ 'a1 b1 d1': '5', c2: 'P' });
    const element = await mount(`<stone-match moves="5" position="${position}"></stone-match>`);
    const falling = new Promise((resolve) => element.addEventListener('stone-clear', resolve));
    element.act('c1-d1');
    await falling;
    await element.updateComplete;
    expect(figure(element, 'Rows')).to.equal('1');
    await hurryUntil(() => element.matches(':state(win)'));
    expect(figure(element, 'Rows')).to.equal('0');
  });
});
