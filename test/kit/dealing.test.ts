import { expect } from '@open-wc/testing';
import { describeKit } from '../support/count-up.js';
import { playOut } from '../support/describe-game.js';
import { control, frames, listen, nameOf, part, until } from '../support/elements.js';
import { click, pastTheDoubleClick, press } from '../support/input.js';

describeKit('with a dealer', ({ open }) => {
  async function withDealer() {
    const element = await open();
    const requests = [];
    element.dealer = () => new Promise((resolve, reject) => requests.push({ resolve, reject }));
    await frames();
    await click(control(element, 'Play'));
    return { element, requests, heard: listen(element) };
  }

  it('starts nothing until the deal comes, and then that game', async () => {
    const { element, requests, heard } = await withDealer();
    await press('Space', 'Enter');
    expect(() => element.act('add')).to.throw('dealer');
    expect([requests.length, element.status, !!control(element, 'Getting a game…')]).to.deep.equal([1, 'ready', true]);
    requests[0].resolve({ seed: 'dealt', options: { goal: 8 } });
    await frames();
    // A slow deal waits for another press.
    element.start();
    expect([heard.of('game-start')[0].seed, element.record.options.goal, requests.length]).to.deep.equal([
      'dealt',
      8,
      1,
    ]);
  });

  it('shows a failure as text, and asks again at the next press', async () => {
    const { element, requests } = await withDealer();
    const alert = () => element.shadowRoot.querySelector('[role=alert]')?.textContent;
    requests[0].reject(new Error('<b>Closed</b>'));
    await until(() => alert() === '<b>Closed</b>');
    await pastTheDoubleClick();
    await click(control(element, 'Play'));
    requests[1].resolve({ options: { goal: 'far' } });
    await until(() => alert()?.includes('goal must be'));
    expect(element.status).to.equal('ready');
  });

  it('drops a deal that comes after another game has taken the board', async () => {
    const { element, requests } = await withDealer();
    element.practice('mine');
    element.act('add');
    requests[0].resolve({ seed: 'late' });
    await frames();
    expect([element.record.seed, element.score]).to.deep.equal(['mine', 2]);
  });
});

describeKit('under daily and tries', ({ open, finish }) => {
  it('shows the day, the best, the streak and the tries, and then when the next one comes', async () => {
    const element = await open('daily="UTC" tries="1"');
    const facts = () => nameOf(part(element, 'today'));
    expect(element.shadowRoot.querySelector('time').dateTime).to.equal(element.day).and.equal(element.record.seed);
    expect(facts()).to.match(/1 try left ?Next game in \d+ (hr|min)/);
    await expect(element).to.be.accessible({ ignoredRules: ['color-contrast'] });
    await playOut(element, finish);
    expect(facts()).to.match(/Today’s best: 6 ?1 day in a row ?No tries left today ?Next game in/);
    expect(control(element, 'Play again')).to.equal(undefined);
    element.reset();
    await frames();
    expect(control(element, 'Play')).to.equal(undefined);
  });
});
