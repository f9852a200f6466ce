import { expect } from '@open-wc/testing';
import { describeKit } from '../support/count-up.js';
import { playOut } from '../support/describe-game.js';
import { control, frames, listen, until } from '../support/elements.js';
import { click, itInChromium, press } from '../support/input.js';
import { openMenu } from '../support/menu.js';
import { withProperty } from '../support/spies.js';

afterEach(() => localStorage.clear());

describeKit('restarts from its end screen with R', ({ open, finish }) => {
  async function ended(attributes = '', content = '', element = undefined) {
    element ??= await open(attributes, content);
    element.focus();
    element.start();
    await until(() => element.status === 'playing');
    await playOut(element, finish);
    return element;
  }

  for (const [attributes, status] of [
    ['', 'ready'],
    ['time-limit="60"', 'playing'],
  ]) {
    it(`at a short press, also with that screen put aside (${attributes || 'no clock'})`, async () => {
      for (const keys of [['KeyR'], ['Escape', 'KeyR']]) {
        const element = await ended(attributes);
        await press(...keys);
        expect([element.status, element.score]).to.deep.equal([status, 0]);
        element.remove();
      }
    });
  }

  it('for as long as there are tries', async () => {
    const element = await ended('tries="2"');
    await press('KeyR');
    expect([element.status, element.triesLeft]).to.deep.equal(['playing', 0]);
    await playOut(element, finish);
    await press('KeyR');
    expect(element.status).to.equal('over');
  });

  it('with a game from the dealer', async () => {
    const element = await open();
    const seeds = ['first', 'second'];
    element.dealer = () => ({ seed: seeds.shift() });
    await ended('', '', element);
    await press('KeyR');
    await until(() => element.status === 'playing');
    expect([element.kind, element.record.seed]).to.deep.equal(['dealt', 'second']);
  });

  it('but not where the host supplies that screen or the controls', async () => {
    for (const [attributes, content] of [
      ['time-limit="60"', '<p slot="over">Your coupon</p>'],
      ['controls="none"', ''],
    ]) {
      const element = await ended(attributes, content);
      await press('KeyR');
      expect(element.status).to.equal('over');
      element.remove();
    }
  });

  it('but not from a field in a slot', async () => {
    const element = await ended('', '<input slot="extra">');
    element.firstChild.focus();
    await press('KeyR');
    expect([element.status, element.firstChild.value]).to.deep.equal(['over', 'r']);
  });
});

describeKit('pauses for Escape', ({ open, inside }) => {
  const TIMED = 'time-limit="60"';

  async function inDialog() {
    const { page: dialog, element } = await inside((game) => `<dialog>${game}</dialog>`, TIMED);
    dialog.showModal();
    await frames(4);
    return { dialog, element, heard: listen(element) };
  }

  async function playInFullScreen(element) {
    await openMenu(element);
    await click(control(element, 'Full screen'));
    await until(
      () => control(element, 'Play').getBoundingClientRect().width && element.shadowRoot.querySelector('.full'),
    );
    element.start();
  }

  it('and leaves that key to the page', async () => {
    const element = await open(`${TIMED} autostart`);
    const prevented = [];
    element.parentNode.addEventListener('keydown', (event) => prevented.push(event.defaultPrevented));
    element.focus();
    await press('Escape', 'Escape');
    expect([element.status, prevented]).to.deep.equal(['paused', [false, false]]);
  });

  it('only where something moves by itself', async () => {
    const element = await open();
    element.focus();
    await press('Space', 'Escape');
    expect(element.status).to.equal('playing');
  });

  itInChromium("and lets it close the page's dialog", async () => {
    const { dialog, element, heard } = await inDialog();
    await click(control(element, 'Play'));
    await press('Escape');
    expect([dialog.open, heard.of('game-pause').map(({ reason }) => reason)]).to.deep.equal([false, ['player']]);
  });

  itInChromium('that ends a filled viewport, and not the dialog under it', async () => {
    const { dialog, element } = await inDialog();
    await withProperty(Element.prototype, 'requestFullscreen', { value: undefined }, () => playInFullScreen(element));
    await press('Escape');
    expect([dialog.open, element.status, element.shadowRoot.querySelector('.full')]).to.deep.equal([
      true,
      'paused',
      null,
    ]);
  });

  itInChromium('that the browser takes to end its full screen', async () => {
    const element = await open(TIMED);
    await playInFullScreen(element);
    await until(() => document.fullscreenElement);
    expect(element.status).to.equal('playing');
    await document.exitFullscreen();
    await until(() => element.status === 'paused');
  });
});
