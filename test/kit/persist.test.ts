import { expect } from '@open-wc/testing';
import { control, frames, listen, mount, nameOf, part, until } from '../support/elements.js';
import { describeEachGame, playOut } from '../support/games.js';
import { click } from '../support/input.js';
import { withProperty } from '../support/spies.js';

afterEach(() => localStorage.clear());

describeEachGame('with persist', ({ tag, open, play, finish, option }) => {
  const name = `arcade-elements:${tag}:key`;
  const stored = () => JSON.parse(localStorage.getItem(name));

  /** Plays a move and leaves, as a reload would. */
  async function leaveUnfinished(attributes = '') {
    const element = await open(`persist="key" ${attributes}`);
    play(element);
    window.dispatchEvent(new Event('pagehide'));
    const { record } = element;
    expect(stored().saved).to.deep.equal(record);
    element.remove();
    await frames();
    return record;
  }

  it('stores nothing without it, or for the bot', async () => {
    const element = await open();
    await playOut(element, finish);
    element.remove();
    const bot = await open('persist="key" autoplay');
    await until(() => bot.record.actions.length > 0);
    bot.pause();
    window.dispatchEvent(new Event('pagehide'));
    expect(localStorage).to.have.length(0);
  });

  it('brings the unfinished game back paused, and forgets it once it ends', async () => {
    const record = await leaveUnfinished();
    const element = await open('persist="key" autostart');
    expect([element.status, element.record]).to.deep.equal(['paused', record]);
    await click(control(element, 'Resume'));
    await playOut(element, finish);
    expect(stored().saved).to.equal(null);
    expect(Object.values(stored().best)).to.deep.equal([element.score]);
    expect(nameOf(part(element, 'card'))).to.include('Best');
  });

  it('leaves a saved game alone under other options or another seed', async () => {
    const record = await leaveUnfinished();
    expect((await open(`persist="key" ${option.attribute}="${option.good}"`)).status).to.equal('ready');
    expect((await open('persist="key" seed="other"')).status).to.equal('ready');
    expect(stored().saved).to.deep.equal(record);
  });

  it('keeps the mute choice', async () => {
    await click(control(await open('persist="key" sound'), 'Mute'));
    expect(control(await open('persist="key" sound'), 'Mute').getAttribute('aria-pressed')).to.equal('true');
  });

  it("keeps another tab's best scores, and mends its own", async () => {
    const element = await open('persist="key"');
    const theirs = JSON.stringify({ format: 1, best: { other: 99 }, muted: false, saved: null });
    localStorage.setItem(name, theirs);
    await playOut(element, finish);
    const { best } = stored();
    expect(Object.values(best)).to.deep.equal([99, element.score]);
    localStorage.setItem(name, theirs);
    window.dispatchEvent(new StorageEvent('storage', { key: name, newValue: theirs }));
    expect(stored().best).to.deep.equal(best);
  });

  const store = (fields) => JSON.stringify({ format: 1, best: {}, muted: false, saved: null, ...fields });
  const illegal = { format: 1, game: tag, revision: 1, seed: 's', options: {}, actions: [[0, 'dance']], ticks: 0 };
  const unreadable = { 'cut short': '{"format":1,"be', newer: store({ format: 2 }), misshapen: store({ best: [] }), illegal: store({ saved: illegal }) };
  for (const [kind, text] of Object.entries(unreadable)) {
    it(`reports ${kind} data once and never writes over it`, async () => {
      localStorage.setItem(name, text);
      const heard = listen(document);
      await playOut(await open('persist="key"'), finish);
      expect(heard.of('game-error').map(({ code }) => code)).to.deep.equal(['storage-damaged']);
      expect(localStorage.getItem(name)).to.equal(text);
    });
  }

  it('plays on and reports once when storage is full', async () => {
    const heard = listen(document);
    const value = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    await withProperty(Storage.prototype, 'setItem', { value }, async () => playOut(await open('persist="key"'), finish));
    expect(heard.of('game-error').map(({ code }) => code)).to.deep.equal(['storage-unavailable']);
    expect(heard.of('game-over')).to.have.length(1);
  });
});

describe('the golden store', () => {
  it('opens whole', async () => {
    const { name, store } = await (await fetch('/test/golden/store.json')).json();
    localStorage.setItem(name, JSON.stringify(store));
    const element = await mount('<dice-craps persist="golden" rounds="1" sound></dice-craps>');
    expect([element.status, element.record]).to.deep.equal(['paused', store.saved]);
    expect(control(element, 'Mute').getAttribute('aria-pressed')).to.equal('true');
    await playOut(element, () => {
      while (!element.result) element.act('roll');
    });
    expect(nameOf(part(element, 'card'))).to.match(/Best ?150/);
  });
});
