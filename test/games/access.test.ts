import { expect } from '@open-wc/testing';
import { emulateMedia, executeServerCommand } from '@web/test-runner-commands';
import { control, frames, isPainted, mount, part, spoken, until } from '../support/elements.js';
import { describeEachGame, describeTwoGames, playOut } from '../support/games.js';
import { accessibilityTree, itInChromium, onPhone, press, withReducedMotion } from '../support/input.js';
import { openMenu } from '../support/menu.js';

async function expectAccessible(element) {
  await element.updateComplete;
  // Contrast is measured on a screen that has finished fading in.
  for (const animation of element.shadowRoot.getAnimations()) animation.finish();
  await expect(element).to.be.accessible();
}

describeEachGame('can be played by everyone', ({ tag, ruleSets, markup, open, play, finish }) => {
  for (const theme of ['light', 'dark']) {
    it(`gives axe nothing to find in any status, ${theme}`, async () => {
      const element = await open(`theme="${theme}" sound controls="touch"`);
      const steps = [
        () => {},
        () => play(element),
        () => element.pause(),
        () => playOut(element, finish),
        () => element.watch(element.record),
      ];
      for (const step of steps) {
        await step();
        await expectAccessible(element);
      }
    });

    it(`gives axe nothing to find under any rule set or in autoplay, ${theme}`, async () => {
      for (const attribute of [...ruleSets.map((rules) => `rules="${rules}"`), 'autoplay']) {
        const element = await mount(`<${tag} ${attribute} theme="${theme}"></${tag}>`);
        await expectAccessible(element);
        element.remove();
      }
    });
  }

  it('gives axe nothing to find in its menu', async () => {
    const element = await open('sound');
    await openMenu(element);
    for (const section of element.shadowRoot.querySelectorAll('details')) section.open = true;
    await expectAccessible(element);
  });

  for (const [theme, surface, text, accent] of [
    ['light', '#1c1023', '#f8ecd4', '#f0c05a'],
    ['dark', '#fffdf7', '#0b3b35', '#b81d53'],
  ]) {
    it(`stays readable when a ${theme} page sets only a surface, text and accent of the other kind`, async () => {
      const element = await open(
        `theme="${theme}" style="--arcade-surface: ${surface}; --arcade-text: ${text}; --arcade-accent: ${accent}"`,
      );
      await expectAccessible(element);
      await playOut(element, finish);
      await expectAccessible(element);
    });
  }

  itInChromium('has a role and a name', async () => {
    const element = await open();
    const board = (await accessibilityTree()).find(({ role }) => role === 'grid' || role === 'application');
    expect(board.name).to.equal(part(element, 'board').ariaLabel).and.not.equal('Game');
    expect(board.description).to.have.length.above(10);
  });

  it('keeps focus through every screen, announces the end, and plays again by key', async () => {
    const element = await open();
    element.focus();
    play(element);
    element.pause();
    await element.updateComplete;
    control(element, 'New game').focus();
    element.resume();
    await frames();
    expect(element.shadowRoot.activeElement).to.equal(part(element, 'board'));
    await playOut(element, finish);
    await until(() => spoken(element).includes(element.shadowRoot.querySelector('.title').textContent));
    control(element, 'Play again').focus();
    await press('Enter');
    expect(element.result).to.equal(null);
    expect(element.shadowRoot.activeElement).to.equal(part(element, 'board'));
  });

  it('gives the first Tab to the board, not to a button that does nothing yet', async () => {
    const page = await mount(`<div><input />${markup()}</div>`);
    page.firstChild.focus();
    await press('Tab');
    expect(page.lastChild.shadowRoot.activeElement === part(page.lastChild, 'board')).to.equal(true);
  });

  it('shows a focus ring and is no trap', async () => {
    const page = await mount(`<div><input /><${tag} rules="${ruleSets.at(-1)}"></${tag}><input /></div>`);
    const [before, element, after] = page.children;
    before.focus();
    const rings = [];
    for (let presses = 0; presses < 30 && document.activeElement !== after; presses++) {
      await press('Tab');
      const focused = element.shadowRoot.activeElement;
      if (focused) rings.push(getComputedStyle(focused).outlineStyle);
    }
    expect(document.activeElement).to.equal(after);
    expect(rings).to.not.be.empty.and.not.include('none');
  });

  for (const screen of [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
  ]) {
    for (const rules of ruleSets) {
      itInChromium(`has targets for a thumb at ${screen.width}×${screen.height} under ${rules} rules`, () =>
        onPhone(screen, async () => {
          const element = await mount(`<${tag} rules="${rules}" sound></${tag}>`);
          for (const target of element.shadowRoot.querySelectorAll('button, select, [role=gridcell]')) {
            const { width, height } = target.getBoundingClientRect();
            if (width > 0)
              expect(Math.min(width, height), target.outerHTML).to.be.at.least(target.matches('.button') ? 43.5 : 24);
          }
          expect(document.documentElement.scrollWidth).to.be.at.most(screen.width);
          const board = part(element, 'canvas').getBoundingClientRect();
          expect(Math.max(board.width, board.height), 'the board uses the screen').to.be.above(300);
        }),
      );
    }
  }

  itInChromium('keeps its picture and outlines in forced colours', async () => {
    const features = [{ name: 'forced-colors', value: 'active' }];
    await executeServerCommand('devtools', { method: 'Emulation.setEmulatedMedia', parameters: { features } });
    try {
      const element = await open();
      await until(() => isPainted(element));
      expect(getComputedStyle(part(element, 'stat')).borderTopStyle).to.equal('solid');
    } finally {
      await executeServerCommand('devtools', { method: 'Emulation.setEmulatedMedia', parameters: { features: [] } });
      await emulateMedia({ reducedMotion: 'no-preference' });
    }
  });
});

describeTwoGames('can be played by everyone', ({ open }) => {
  it('lets the visitor pause the bot', async () => {
    const element = await open('autoplay');
    control(element, 'Pause').focus();
    await press('Space');
    expect(element.status).to.equal('paused');
  });
});

describe('the bouncing toy', () => {
  itInChromium('waits to be started under reduced motion', () =>
    withReducedMotion(async () => {
      const element = await mount('<bounce-box></bounce-box>');
      expect(element.status).to.equal('ready');
      element.focus();
      await press('Enter');
      expect(element.status).to.equal('playing');
    }),
  );
});
