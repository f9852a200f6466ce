import { expect } from '@open-wc/testing';
import { describeKit } from '../support/count-up.js';
import { control, listen, nameOf, part, until } from '../support/elements.js';
import { hurryUntil } from '../support/hurry.js';
import { click, press } from '../support/input.js';

describeKit('needs only rules and a painter', ({ open }) => {
  it('is played by key to an end screen with its score', async () => {
    const element = await open();
    const heard = listen(element);
    element.focus();
    await press('Space', 'Space', 'Space');
    await until(() => part(element, 'card'));
    expect(heard.of('game-over')[0].measure).to.deep.equal({ name: 'score', value: 6, lowerIsBetter: false });
    expect(nameOf(part(element, 'card'))).to.match(/You win ?Score ?6/);
    await expect(element).to.be.accessible({ ignoredRules: ['color-contrast'] });
  });

  it('gets a start screen where its rules have a clock', async () => {
    const element = await open('time-limit="2"');
    await click(control(element, 'Play'));
    await hurryUntil(() => element.matches(':state(lose)'));
    expect(element.record.ticks).to.equal(120);
  });

  it('waits for a visitor under autoplay, since it has no bot', async () => {
    expect((await open('autoplay')).matches(':state(ready):not(:state(autoplay))')).to.equal(true);
  });

  it('stays in English on a page whose language it lacks', async () => {
    const element = await open('lang="zh"');
    expect([part(element, 'frame').lang, nameOf(part(element, 'stat'))]).to.satisfy(
      ([language, figure]) => language === 'en' && figure.startsWith('Score'),
    );
  });
});
