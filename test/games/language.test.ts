import { expect } from '@open-wc/testing';
import { control, frames, mount, nameOf, part, spoken } from '../support/elements.js';
import { describeEachGame, describeTwoGames, playOut } from '../support/games.js';

const HAN = /\p{Script=Han}/u;

/** Every piece of text that the element shows or gives to a screen reader. */
const allText = ({ shadowRoot }) =>
  [shadowRoot.textContent, ...[...shadowRoot.querySelectorAll('[aria-label]')].map(nameOf)].join(' ');

describeEachGame('speaks the language of the page', ({ tag, ruleSets, open, finish }) => {
  it('leaves no English and no placeholder in Chinese', async () => {
    const texts = [];
    for (const ruleSet of ruleSets)
      texts.push(allText(await mount(`<${tag} lang="zh" rules="${ruleSet}" sound></${tag}>`)));
    document.querySelectorAll(tag).forEach((element) => element.remove());
    const element = await open('lang="zh"');
    await playOut(element, finish);
    texts.push(allText(element), spoken(element));
    control(element, '菜单').click();
    await element.updateComplete;
    texts.push(allText(element));
    // Key caps are printed in English on Chinese keyboards too.
    expect(texts.join(' ').replace(/Enter|Shift|Space|Esc|Delete|Backspace/g, '')).not.to.match(/[a-z]{3,}|[{}]/);
  });
});

describeTwoGames('speaks the language of the page', ({ open, inside, finish }) => {
  it('follows the nearest lang as it changes', async () => {
    const { page, element } = await inside((game) => `<div lang="zh-CN">${game}</div>`);
    const name = () => part(element, 'board').getAttribute('aria-label');
    expect(name()).to.match(HAN);
    page.lang = 'fr';
    await frames();
    expect([HAN.test(name()), part(element, 'frame').lang]).to.deep.equal([false, 'en']);
    element.lang = 'ZH_cn';
    await frames();
    expect(name()).to.match(HAN);
  });

  it('takes messages for another language, and shows markup in them as text', async () => {
    const element = await open('lang="de" seed="<img src=x>"');
    element.messages = { 'play-again': '<b>Noch einmal</b>' };
    await playOut(element, finish);
    expect(control(element, '<b>Noch einmal</b>')).to.be.ok;
    expect(control(element, 'Watch replay')).to.be.ok;
    expect(element.shadowRoot.querySelector('img, button b')).to.equal(null);
    expect(part(element, 'frame').lang).to.equal('de');
  });
});

it('writes small numbers as Intl does, in every language', async () => {
  for (const lang of ['en', 'en-GB', 'en-DE', 'zh-Hans-CN', 'zh-u-nu-hanidec', 'ar-EG']) {
    for (const bankroll of [999, 1000]) {
      const element = await mount(`<dice-craps lang="${lang}" bankroll="${bankroll}"></dice-craps>`);
      element.messages = {};
      await element.updateComplete;
      expect(nameOf(part(element, 'scoreboard')), lang).to.include(
        new Intl.NumberFormat(lang).format(bankroll).replace(/\s/g, ' '),
      );
      element.remove();
    }
  }
});

it('numbers follow the language', async () => {
  const element = await mount('<dice-craps lang="de" bankroll="12500"></dice-craps>');
  element.messages = {};
  await element.updateComplete;
  expect(nameOf(part(element, 'scoreboard'))).to.include('12.500');
});
