import { expect } from '@open-wc/testing';
import { control, frames, mount, part } from '../../support/elements.js';
import { itInChromium, onPhone, tap, within } from '../../support/input.js';
import { actionsOf } from './support.js';
import '../../../src/widgets/arcade-levels/index.js';

const box = (node) => node.getBoundingClientRect();

/** Markup around a game, and the least share of the screen's height that its board gets there. */
const HOSTS = {
  'a bare page': [(game) => game, 0.9],
  'a right-to-left page': [(game) => `<div dir="rtl">${game}</div>`, 0.9],
  '<arcade-levels>': [(game) => `<arcade-levels>${game}<arcade-level></arcade-level></arcade-levels>`, 0.9],
  'a dialog': [(game) => `<dialog><h2>Play</h2>${game}</dialog>`, 0.85],
  'a column of 345 px': [(game) => `<div style="width: 345px">${game}</div>`, 0.7],
};

function expectThumbsBeside(well, least) {
  const board = box(part(well, 'canvas'));
  const buttons = [...part(well, 'pad').querySelectorAll('button')];
  const others = [...well.shadowRoot.querySelectorAll('.bar .stat, .bar .button, .menu-button')].map(box);
  expect(board.height).to.be.at.least(least * innerHeight);
  expect(box(well).height).to.be.at.most(innerHeight);
  buttons.forEach((button, index) => {
    const { left, right, top, bottom, width, height } = box(button);
    const overlaps = (other) => other.left < right && other.right > left && other.top < bottom && other.bottom > top;
    expect(index < 3 ? board.left - right : left - board.right, button.ariaLabel).to.be.above(0);
    expect([width >= 44, height >= 36, others.some(overlaps)], button.ariaLabel).to.deep.equal([true, true, false]);
    expect(well.shadowRoot.elementFromPoint(...within(button)).closest('button') === button).to.equal(true);
  });
}

describe('<tetris-well> on a phone that is on its side', () => {
  afterEach(() => scrollTo(0, 0));

  for (const [width, height] of [
    [750, 342],
    [568, 270],
  ]) {
    for (const [name, [wrap, least]] of Object.entries(HOSTS)) {
      itInChromium(`has a thumb on each side at ${width}×${height}, in ${name}`, () =>
        onPhone({ width, height }, async () => {
          for (const rules of ['classic', 'modern', 'versus']) {
            const page = await mount(`<div>${wrap(`<tetris-well rules="${rules}" sound></tetris-well>`)}</div>`);
            const well = page.querySelector('tetris-well');
            page.querySelector('dialog')?.showModal();
            await frames(5);
            well.scrollIntoView();
            expectThumbsBeside(well, least);
            page.remove();
          }
        }),
      );
    }
  }

  for (const style of ['', 'width: 300px']) {
    itInChromium(`is played and paused by touch with style="${style}"`, () =>
      onPhone({ width: 568, height: 270 }, async () => {
        const well = await mount(`<tetris-well rules="modern" queue="TT" autostart style="${style}"></tetris-well>`);
        await frames();
        // One step from the wall, Left cannot repeat, however long a slow machine holds it.
        for (const action of ['left', 'left']) well.act(action);
        for (const target of ['Left', 'Drop']) await tap(control(well, target));
        await tap(part(well, 'canvas'));
        await tap(control(well, 'Pause'));
        expect([...actionsOf(well).slice(2), well.status]).to.deep.equal(['left', 'drop', 'cw', 'paused']);
      }),
    );
  }
});
