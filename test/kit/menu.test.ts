import { expect } from '@open-wc/testing';
import { describeKit } from '../support/count-up.js';
import { control, frames, listen, nameOf, part, until } from '../support/elements.js';
import { hurryUntil } from '../support/hurry.js';
import { click, itInChromium, press } from '../support/input.js';
import { openMenu } from '../support/menu.js';
import { withProperty } from '../support/spies.js';

afterEach(() => localStorage.clear());

const sizeOf = (node) => [node.offsetWidth, node.offsetHeight];

describeKit('has a menu', ({ open, inside }) => {
  it('unless the host hides it', async () => {
    for (const attributes of ['menu="false"', 'controls="none"'])
      expect(control(await open(attributes), 'Menu')).to.equal(undefined);
  });

  it('that stops the clock, takes no game keys, and offers sound only where the host does', async () => {
    const element = await open('time-limit="60" autostart');
    await openMenu(element);
    await press('KeyP');
    expect([element.status, control(element, 'Sound')]).to.deep.equal(['paused', undefined]);
    element.sound = true;
    await frames();
    await click(control(element, 'Sound'));
    expect(control(element, 'Mute').ariaPressed).to.equal('true');
    await press('Escape');
    expect([part(element, 'menu'), element.status]).to.deep.equal([null, 'paused']);
  });

  it("whose choices outrank the host's values, last under persist, and can be taken back", async () => {
    const attributes = 'time-limit="60" countdown="1" persist="key"';
    const element = await open(attributes);
    await openMenu(element, 'Options');
    const field = element.shadowRoot.querySelector('[type=number]');
    for (const [typed, value] of [
      ['Digit3', 3],
      ['Backspace', 3],
    ]) {
      field.focus();
      field.select();
      await press(typed, 'Enter');
      expect(element.countdown).to.equal(value);
    }
    element.remove();
    expect((await open(`${attributes} menu="false" hidden`)).countdown).to.equal(1);
    const later = await open(attributes);
    expect(later.countdown).to.equal(3);
    await openMenu(later);
    await click(control(later, 'Restore defaults'));
    expect(later.countdown).to.equal(1);
  });

  it('that gives a command the key that is pressed, and shows who lost it', async () => {
    const attributes = 'time-limit="60" goal="99" persist="key"';
    const element = await open(attributes);
    await openMenu(element, 'Keys');
    await click(control(element, 'Add: Space'));
    await press('KeyP');
    expect(part(element, 'menu').textContent).to.include('P is used for “Add”.');
    expect(control(element, 'Pause: Esc')).to.be.ok;
    element.remove();
    const later = await open(attributes);
    await click(control(later, 'Play'));
    await press('KeyP', 'Space', 'Escape');
    expect([later.score, later.status]).to.deep.equal([2, 'paused']);
  });

  it('that fills the viewport where there is no fullscreen, whatever the element is in, and keeps its place', async () => {
    const { page, element } = await inside(
      (game) => `<div style="transform: scale(1); overflow: hidden">${game}</div>`,
    );
    const before = sizeOf(page);
    await withProperty(Element.prototype, 'requestFullscreen', { value: undefined }, async () => {
      await openMenu(element);
      await click(control(element, 'Full screen'));
    });
    await frames();
    expect([sizeOf(part(element, 'frame')), sizeOf(page)]).to.deep.equal([[innerWidth, innerHeight], before]);
    expect(document.elementFromPoint(innerWidth - 5, innerHeight - 5) === element).to.equal(true);
    await press('Escape');
    await frames();
    expect(sizeOf(part(element, 'frame'))).to.deep.equal(sizeOf(element));
  });

  itInChromium('that fills the screen, and follows when the browser leaves it', async () => {
    const element = await open();
    const before = sizeOf(part(element, 'canvas'));
    await openMenu(element);
    await click(control(element, 'Full screen'));
    await until(() => document.fullscreenElement === element && part(element, 'canvas').offsetWidth > before[0]);
    await document.exitFullscreen();
    await until(() => String(sizeOf(part(element, 'canvas'))) === String(before));
  });
});

describeKit('takes markup from the host', ({ open }) => {
  it('for a countdown, during which the clock stands and keys do nothing', async () => {
    const element = await open('time-limit="60" countdown="3"');
    const heard = listen(element);
    await click(control(element, 'Play'));
    await press('Space');
    expect(nameOf(part(element, 'countdown'))).to.match(/^[23]$/);
    await hurryUntil(() => nameOf(part(element, 'countdown')) === '1');
    expect([element.record.ticks, element.score, heard.types()]).to.deep.equal([0, 0, ['game-start']]);
    await hurryUntil(() => element.record.ticks > 0);
    expect(part(element, 'countdown')).to.equal(null);
  });

  it('for the start screen and the scoreboard', async () => {
    const element = await open('time-limit="60"', '<p slot="extra">Prizes</p><b slot="stat">Level 2</b>');
    const [extra, stat, play, own] = [...element.children, control(element, 'Play'), part(element, 'stat')].map(
      (node) => node.getBoundingClientRect(),
    );
    expect(extra.top).to.be.at.least(play.bottom);
    expect([stat.top, stat.height, stat.left > own.left]).to.deep.equal([own.top, own.height, true]);
  });
});
