import { expect } from '@open-wc/testing';
import { describeKit } from '../support/count-up.js';
import { playOut } from '../support/describe-game.js';
import { control, frames, listen, nameOf, part, until } from '../support/elements.js';
import { click, pastTheDoubleClick, press } from '../support/input.js';
import { withProperty } from '../support/spies.js';

afterEach(() => localStorage.clear());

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
    expect([requests.length, element.status, !!control(element, 'Starting…')]).to.deep.equal([1, 'ready', true]);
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

  it('keeps a press when the dealer is replaced or taken away', async () => {
    const replaced = await withDealer();
    replaced.element.dealer = () => expect.fail('A second deal would cost a second try');
    await frames();
    replaced.requests[0].resolve({ seed: 'asked for' });
    await until(() => replaced.element.record.seed === 'asked for');
    replaced.element.remove();

    const { element, requests } = await withDealer();
    element.dealer = null;
    await frames();
    requests[0].reject(new Error('Gone'));
    await until(() => element.status === 'playing');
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

describeKit('verifies a record', ({ open, finish }) => {
  it('against its own options, unless it is given others', async () => {
    const [element, easy] = [await open(), await open('goal="2"')];
    finish(easy);
    expect(() => element.verify(easy.record)).to.throw('record.options.goal');
    for (const result of [easy.verify(easy.record), element.verify(easy.record, easy.record.options)])
      expect(result).to.deep.equal(easy.result);
  });
});

describeKit('under daily and tries', ({ open, finish }) => {
  it('keeps its tries for an element that is made anew while storage is full', async () => {
    const value = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    await withProperty(Storage.prototype, 'setItem', { value }, async () => {
      await playOut(await open('tries="1" seed="full"'), finish);
      const again = await open('tries="1" seed="full"');
      expect(() => again.act('add')).to.throw('No try is left');
    });
  });

  it('names the day of a game that was left on an earlier one, and offers today’s', async () => {
    const weekAgo = Date.now() - 7 * 86_400_000;
    await withProperty(Date, 'now', { value: () => weekAgo }, async () => {
      const left = await open('daily="UTC" persist');
      left.act('add');
      left.remove();
    });
    const element = await open('daily="UTC" persist');
    const words = { weekday: 'long', month: 'long', day: 'numeric', timeZone: 'UTC' };
    expect(nameOf(part(element, 'today'))).to.equal(
      `This game is from ${new Date(weekAgo).toLocaleDateString('en', words)}.`,
    );
    await click(control(element, 'Today’s game'));
    await pastTheDoubleClick();
    await click(control(element, 'New game'));
    expect(element.day).to.equal(new Date().toISOString().slice(0, 10));
  });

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
