import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { defineGame } from '../../src/kit/index.js';
import { defineRules } from '../../src/kit/rules/index.js';
import { frames, listen, mount, part, picture, until } from '../support/elements.js';
import { games, playOut } from '../support/games.js';

const SKINS = ['candy', 'neon', 'paper', 'casino'];
const PIECES = [1, 2, 3, 4, 5, 6, 7].map((number) => `piece-${number}`);
const ROLES = ['ground', 'rim', 'ink', 'mark', 'warn', ...PIECES];
const OURS = games.filter(({ rules }) => !rules);
const image = (color) =>
  `data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='8' height='8'%3E%3Cpath fill='${color}' d='M0 0h8v8H0z'/%3E%3C/svg%3E`;

/** An author's game that takes every colour that a skin offers, and tells what it was given. */
let given;
defineGame({
  rules: defineRules({ name: 'skin-probe', create: () => ({}), act() {} }),
  colors: Object.fromEntries(ROLES.map((role) => [role, `var(--_skin-${role}, #010203)`])),
  createView: (stage) => ({ paint: () => void (given = { ...stage.colors }) }),
});

function luminance(color) {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data]
    .map((level) => level / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colors) {
  const [darker, lighter] = colors.map(luminance).sort((first, second) => first - second);
  return (lighter + 0.05) / (darker + 0.05);
}

const surfaceOf = (element, name = 'frame') => getComputedStyle(part(element, name)).backgroundColor;
const PLAIN = 'rgb(251, 250, 248)';

async function changeLook(element, change) {
  const before = picture(element);
  change();
  await until(() => picture(element) !== before);
  await frames();
}

describe('skins', () => {
  for (const skin of SKINS) {
    for (const theme of ['light', 'dark']) {
      it(`${skin} meets WCAG AA on the board, the screens and the widgets, ${theme}`, async () => {
        given = undefined;
        await mount(`<skin-probe skin="${skin}" theme="${theme}"></skin-probe>`);
        await until(() => given && given.ground !== 'rgb(1, 2, 3)');
        expect(Object.values(given)).not.to.include('rgb(1, 2, 3)');
        for (const role of ['ink', 'mark', 'warn']) expect(contrast(given[role], given.ground), role).to.be.above(4.5);
        for (const role of PIECES) expect(contrast(given[role], given.ground), role).to.be.above(3);
        for (const role of ['text', 'accent', 'danger'])
          expect(contrast(given[role], given.surface), role).to.be.above(4.5);

        const page = await mount(`<div>
          <arcade-levels>
            <dice-craps skin="${skin}" theme="${theme}" rounds="1" rolls="3-4"></dice-craps>
            <arcade-level label="One">Roll</arcade-level><arcade-level></arcade-level><arcade-level></arcade-level>
          </arcade-levels>
          <arcade-scores></arcade-scores>
        </div>`);
        const [levels, game, scores] = page.querySelectorAll('arcade-levels, dice-craps, arcade-scores');
        await playOut(game, () => game.act('roll'));
        await frames();
        expect([surfaceOf(game), surfaceOf(levels, 'map')]).to.deep.equal([given.surface, given.surface]);
        expect(getComputedStyle(scores.shadowRoot.querySelector('.panel')).backgroundColor).to.equal(given.surface);
        for (const animation of game.shadowRoot.getAnimations()) animation.finish();
        await expect(page).to.be.accessible();
      });
    }
  }

  for (const { tag } of OURS) {
    it(`<${tag}> wears each skin and a backdrop, at the same size, and takes them off again`, async () => {
      const element = await mount(`<${tag} theme="light" seed="a"></${tag}>`);
      const heard = listen(element);
      element.start();
      element.pause();
      await frames();
      const { offsetHeight } = element;
      const surfaces = new Set();
      for (const skin of SKINS) {
        await changeLook(element, () => (element.skin = skin));
        surfaces.add(surfaceOf(element));
        expect(element.offsetHeight, skin).to.equal(offsetHeight);
      }
      expect(surfaces.size).to.equal(SKINS.length);
      await changeLook(element, () => (element.skin = null));
      expect(surfaceOf(element)).to.equal(PLAIN);
      await changeLook(element, () => (element.backdropSrc = image('red')));
      expect([element.status, heard.of('game-error')]).to.deep.equal(['paused', []]);
    });
  }

  it('gives way to the page’s properties', async () => {
    const style = '--arcade-surface: #fed; --arcade-ground: #123; --arcade-radius: 3px; --arcade-font: cursive';
    const element = await mount(`<skin-probe skin="candy" theme="light" style="${style}"></skin-probe>`);
    await until(() => given.ink === 'rgb(255, 243, 248)');
    const { borderRadius, fontFamily } = getComputedStyle(part(element, 'frame'));
    expect([surfaceOf(element), given.ground, borderRadius, fontFamily]).to.deep.equal([
      'rgb(255, 238, 221)',
      'rgb(17, 34, 51)',
      '3px',
      'cursive',
    ]);
  });

  it('paints no colour between two, in a frame that falls within the change', async () => {
    const element = await mount('<skin-probe skin="candy" theme="light"></skin-probe>');
    await until(() => given.ink === 'rgb(255, 243, 248)');
    await frames();
    element.style.setProperty('--arcade-ground', '#123');
    const changes = element.shadowRoot.getAnimations().filter((each) => each instanceof CSSTransition);
    expect(changes).not.to.be.empty;
    for (const change of changes) {
      change.pause();
      change.currentTime = 0.5;
    }
    element.skin = null;
    await until(() => given.ink === 'rgb(1, 2, 3)');
    expect(given.ground).to.equal('rgb(17, 34, 51)');
  });

  it('leaves bounce-box its football, in the plain frame, and names the skins where one is misspelt', async () => {
    const box = await mount('<bounce-box skin="football" theme="light"></bounce-box>');
    expect([box.skin, surfaceOf(box)]).to.deep.equal(['football', PLAIN]);
    const well = await mount('<tetris-well theme="light"></tetris-well>');
    const heard = listen(well);
    well.setAttribute('skin', 'noen');
    await until(() => heard.of('game-error').length);
    expect(heard.of('game-error')[0].message).to.include('candy, neon, paper, casino');
    expect(surfaceOf(well)).to.equal(PLAIN);
  });

  it('puts a logo on the start and end screens, and none where it fails to load', async () => {
    const element = await mount(`<tetris-well logo-src="${image('blue')}"></tetris-well>`);
    const heard = listen(element);
    await until(() => part(element, 'logo')?.naturalWidth);
    await playOut(element, OURS.find(({ tag }) => tag === 'tetris-well').finish);
    expect(part(element, 'logo').checkVisibility()).to.be.true;
    element.logoSrc = 'data:,broken';
    await until(() => heard.of('game-error').length);
    await frames();
    expect([heard.of('game-error')[0].code, part(element, 'logo')]).to.deep.equal(['image-failed', null]);
  });
});
