import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { control, frames, listen, mount, part, until } from '../support/elements.js';
import { describeEachGame, describeTwoGames, playOut } from '../support/games.js';
import { click, itInChromium, onPhone, press, swipe, within } from '../support/input.js';
import { openMenu } from '../support/menu.js';
import { withProperty } from '../support/spies.js';

const box = (node) => node.getBoundingClientRect();

afterEach(() => scrollTo(0, 0));

const article = (game) => `<div><div style="height: 700px"></div>${game}<div style="height: 4000px"></div></div>`;

describeEachGame('stays in view', ({ tag, ruleSets, open, inside, clocked }) => {
  for (const [width, height, column] of [
    [320, 568, 320],
    [360, 640, 360],
    [844, 390, 340],
    [863, 360, 863],
    [932, 430, 420],
  ]) {
    itInChromium(`fits ${width}×${height}, in a column of ${column} px`, () =>
      onPhone({ width, height }, async () => {
        for (const rules of ruleSets) {
          const element = await mount(`<${tag} rules="${rules}" sound style="max-width: ${column}px"></${tag}>`);
          const shown = [...element.shadowRoot.querySelectorAll('[part]:not(.card *)')].filter(
            (node) => box(node).width,
          );
          expect(box(element).height, rules).to.be.at.most(height);
          expect(Math.max(...shown.map((node) => box(node).bottom)), rules).to.be.at.most(box(element).bottom + 1);
          expect(box(part(element, 'canvas')).height, rules).to.be.above(190);
          element.remove();
        }
      }),
    );
  }

  it('puts the board first in a 300×250 slot, with its controls in the menu', async () => {
    const element = await open('style="width: 300px; height: 250px"');
    const names = (root) => [...(root?.querySelectorAll('button, select') ?? [])].map((node) => node.textContent);
    expect(box(part(element, 'canvas')).height).to.be.above(140);
    await click(control(element, 'Menu'));
    expect(names(part(element, 'menu'))).to.include.members(names(part(element, 'panel')));
    expect(part(element, 'menu').scrollWidth).to.equal(part(element, 'menu').clientWidth);
    await press('Escape');
    element.style.cssText = '';
    await until(() => box(part(element, 'canvas')).height > 300 && part(element, 'panel')?.checkVisibility() !== false);
  });

  it('keeps a board in that slot without a menu, and scrolls to its controls', async () => {
    for (const rules of ruleSets) {
      const element = await mount(
        `<${tag} rules="${rules}" menu="false" style="width: 300px; height: 250px"></${tag}>`,
      );
      expect(box(part(element, 'canvas')).height, rules).to.be.above(130);
      for (const button of part(element, 'panel')?.querySelectorAll('button') ?? []) {
        button.scrollIntoView({ block: 'nearest' });
        expect(box(button).height, rules).to.be.above(20);
        expect(box(button).bottom, rules).to.be.at.most(box(element).bottom);
      }
      element.remove();
    }
  });

  if (!clocked) return;

  itInChromium('holds the page still under a drag anywhere on a running game', () =>
    onPhone({ width: 390, height: 400 }, async () => {
      const { element } = await inside((game) => `<div>${game}<div style="height: 4000px"></div></div>`, 'autostart');
      await swipe(...[0.6, 0.5, 0.3, 0.1].map((down) => within(element, 0.01, down)));
      await frames(5);
      expect(scrollY).to.equal(0);
    }),
  );

  it('keeps its keys on a small start screen', async () => {
    const element = await open('style="width: 300px; height: 250px"');
    const keys = [...element.shadowRoot.querySelectorAll('kbd')];
    expect(keys).not.to.be.empty;
    expect(box(keys.at(-1)).height).to.be.above(0);
    expect(box(keys.at(-1)).bottom).to.be.at.most(box(control(element, 'Play')).top + 1);
  });

  it('never scrolls a low start screen sideways', async () => {
    const element = await open('style="width: 300px; height: 200px"');
    const { scrollWidth, clientWidth } = element.shadowRoot.querySelector('slot[name=start]');
    expect(scrollWidth).to.equal(clientWidth);
  });
});

describeTwoGames('stays in view', ({ open, inside, play, finish }) => {
  itInChromium('stays whole on screen when the phone is turned during play', () =>
    onPhone({ width: 390, height: 664 }, async () => {
      const { element } = await inside(
        (game) => `<div><div style="height: 150vh"></div>${game}<div style="height: 4000px"></div></div>`,
      );
      element.focus();
      play(element);
      for (const [width, height] of [
        [664, 390],
        [390, 664],
      ]) {
        await frames(4);
        await setViewport({ width, height });
        await until(() => innerWidth === width);
        await frames(4);
        expect([box(element).top >= -1, box(element).bottom <= height + 1, element.status]).to.deep.equal([
          true,
          true,
          'playing',
        ]);
      }
    }),
  );

  itInChromium('comes back into view from a full screen in which the phone was turned', () =>
    onPhone({ width: 390, height: 664 }, async () => {
      const { element } = await inside(
        (game) => `<div><div style="height: 300vh"></div>${game}<div style="height: 4000px"></div></div>`,
      );
      await withProperty(Element.prototype, 'requestFullscreen', { value: undefined }, async () => {
        await openMenu(element);
        await click(control(element, 'Full screen'));
      });
      await setViewport({ width: 664, height: 390 });
      await until(() => innerWidth === 664);
      await frames(4);
      await press('Escape');
      await frames(4);
      expect([box(element).top >= -1, box(element).bottom <= 391]).to.deep.equal([true, true]);
    }),
  );

  it("scrolls into view at the host's own Play button, and never without a press", async () => {
    const { page, element } = await inside((game) => article(`<button>Go</button>${game}`));
    play(element);
    element.reset();
    await frames();
    expect(scrollY).to.equal(0);
    const button = page.querySelector('button');
    button.addEventListener('click', () => element.start());
    await click(button);
    await frames(4);
    expect([box(element).bottom <= innerHeight + 1, element.status]).to.deep.equal([true, 'playing']);
  });

  it('scrolls a slotted screen that is taller than the board', async () => {
    const element = await open('', '<div slot="over"><p style="height: 1200px">Long</p><button>Claim</button></div>');
    await playOut(element, finish);
    const button = element.querySelector('button');
    expect(box(element.firstChild).top).to.be.at.least(box(element).top);
    button.scrollIntoView({ block: 'nearest' });
    expect([scrollY, document.elementFromPoint(...within(button)) === button]).to.deep.equal([0, true]);
    expect(box(button).bottom).to.be.at.most(box(element).bottom);
  });

  it('gives the page its keys back when it is scrolled away', async () => {
    const { element } = await inside(article);
    element.scrollIntoView();
    await frames(3);
    play(element);
    (control(element, 'Roll') ?? element).focus();
    scrollTo(0, 2500);
    await frames(4);
    const [heard, { status }] = [listen(element), element];
    await press('Enter', 'KeyP', 'Space');
    await until(() => scrollY > 2500);
    expect([element.status, heard.of('game-action')]).to.deep.equal([status, []]);
    // The page has come to rest before the next test scrolls it.
    for (let last; last !== scrollY; await frames(6)) last = scrollY;
  });
});
