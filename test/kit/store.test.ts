import { expect } from '@open-wc/testing';
import { describeKit } from '../support/count-up.js';
import { playOut } from '../support/describe-game.js';
import { control, listen } from '../support/elements.js';
import { click } from '../support/input.js';
import { withProperty } from '../support/spies.js';

afterEach(() => localStorage.clear());

describeKit('with persist', ({ tag, open, finish }) => {
  const name = `arcade-elements:${tag}:key`;
  const stored = () => JSON.parse(localStorage.getItem(name));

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
  const unreadable = {
    'cut short': '{"format":1,"be',
    newer: store({ format: 2 }),
    misshapen: store({ best: [] }),
    illegal: store({ saved: illegal }),
  };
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
    await withProperty(Storage.prototype, 'setItem', { value }, async () =>
      playOut(await open('persist="key"'), finish),
    );
    expect(heard.of('game-error').map(({ code }) => code)).to.deep.equal(['storage-unavailable']);
    expect(heard.of('game-over')).to.have.length(1);
  });
});
