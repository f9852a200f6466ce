import { aTimeout, expect } from '@open-wc/testing';
import { verify } from '../../../src/logic/index.js';
import { ONE_FROM_HOME, boardWith } from '../../logic/stone-match/boards.js';
import { control, focusedName, frames, listen, nameOf, part, picture, spoken, until } from '../../support/elements.js';
import {
  click,
  drag,
  hover,
  itInChromium,
  mouseDown,
  mouseUp,
  onPhone,
  press,
  swipe,
  tap,
  touch,
  within,
} from '../../support/input.js';
import { cell, cellsOf, isShown, mountGame, swapBy, walk } from './board.js';

const TWO_SWAPS = boardWith({ 'a1 b1 d1': '5', 'f2 g2 g3 h3': '6', g1: '7' });
const untimed = (position = TWO_SWAPS) => mountGame(`time-limit="0" goal="0" hint-delay="0" position="${position}"`);
const actions = (heard) => heard.of('game-action').map(({ action }) => action);

describe('<stone-match>, played', () => {
  it('is won by two clicks, and tells of the wave before the end', async () => {
    const element = await mountGame(`position="${ONE_FROM_HOME}"`);
    const heard = listen(element, 'stone-clear');
    await click(control(element, 'Play'));
    for (const target of cellsOf(element, 'c1-d1')) await click(target);
    await until(() => isShown(element, 'win'));
    expect(heard.of('stone-clear')[0]).to.deep.include({ cells: ['a1', 'b1', 'c1'], cascade: 1, cleared: 3 });
    expect(heard.types().at(-1)).to.equal('game-over');
    const [{ record, ...result }] = heard.of('game-over');
    expect(verify(record, record.options)).to.deep.equal(result).and.include({ reason: 'delivered' });
    expect(nameOf(part(element, 'card'))).to.include('Delivered!');
  });

  it('is played to its swap limit by dragging', async () => {
    const element = await mountGame('moves="3" rules="modern"');
    for (let left = 3; left > 0; left--) {
      expect(nameOf(part(element, 'scoreboard'))).to.match(new RegExp(`Swaps left ?${left}`));
      await swapBy(element, () => drag(...cellsOf(element, element.state.swaps[0])));
    }
    await until(() => isShown(element, 'lose'));
    expect(nameOf(part(element, 'card'))).to.include('Out of swaps');
  });

  it('is played to the end from its names and announcements alone', async () => {
    const element = await mountGame('time-limit="0" goal="9" columns="6" rows="6"');
    element.focus();
    const here = () => focusedName(element).split(',')[0];
    while (!spoken(element).includes('You win')) {
      await press('KeyH');
      await until(() => spoken(element).startsWith('Hint'));
      const [from, to] = spoken(element).match(/\b[a-f]\d\b/g);
      await walk(here(), from);
      const name = focusedName(element);
      await press('Enter');
      await until(() => spoken(element) === `Selected ${name}.`);
      await walk(from, to);
      await swapBy(element, () => press('Enter'));
      expect(spoken(element)).to.match(/Cleared \d+, \d+ in all\. (The phone is on [a-f]\d, \d rows? to go|You win)/);
    }
    expect(element.result).to.include({ outcome: 'win', reason: 'stones' });
  });

  it('swaps the stone under the cursor with W, A, S and D', async () => {
    const element = await untimed();
    const heard = listen(element);
    element.focus();
    await walk('a8', 'h3');
    await swapBy(element, () => press('KeyS'));
    expect(actions(heard)).to.deep.equal(['h2-h3']);
  });

  it('moves a stone with the pointer, and springs a bad swap back at no cost', async () => {
    const element = await untimed();
    const heard = listen(element);
    await aTimeout(800);
    const before = picture(element);
    await hover(cell(element, 'a5'));
    await mouseDown();
    await frames();
    const lifted = picture(element);
    await hover(within(cell(element, 'a5'), 1));
    await until(() => picture(element) !== lifted);
    await mouseUp();
    await until(() => nameOf(part(element, 'caption')) === 'That swap doesn’t make a match.');
    await until(() => picture(element) === before);
    expect(heard.events).to.be.empty;
  });

  it('lets a swap made during a cascade wait its turn', async () => {
    const element = await untimed();
    const heard = listen(element);
    element.act('c1-d1');
    for (const target of cellsOf(element, 'h2-h3')) target.click();
    expect(element.state.moves).to.equal(1);
    await until(() => actions(heard).length === 2);
    expect(actions(heard)).to.deep.equal(['c1-d1', 'h2-h3']);
  });

  it('follows waiting stones as they fall, and drops the swap if they part', async () => {
    // The first swap clears b1, c1 and d1, so that those columns fall by one.
    const secondSwap = async (stones, swap) => {
      const element = await untimed(boardWith({ 'b1 c1 e1': '5', ...stones }));
      await swapBy(element, () => {
        element.act('d1-e1');
        for (const target of cellsOf(element, swap)) target.click();
      });
      return element.record.actions[1]?.[1];
    };
    expect(await secondSwap({ 'b5 c5 d6': '6' }, 'd5-d6')).to.equal('d4-d5');
    // After the fall d5-e5 is a legal swap, but of a stone that the player never touched.
    expect(await secondSwap({ 'd6 f5 g5': '6' }, 'd5-e5')).to.equal(undefined);
  });

  it('does not pick up a moving stone', async () => {
    const element = await untimed();
    element.act('c1-d1');
    cell(element, 'd1').click();
    await element.updateComplete;
    expect(cell(element, 'd1').getAttribute('aria-selected')).to.equal('false');
  });

  it('forgets a waiting swap at a reset', async () => {
    const element = await untimed();
    const heard = listen(element);
    element.act('c1-d1');
    for (const target of cellsOf(element, 'h2-h3')) target.click();
    element.reset();
    await frames();
    expect(actions(heard)).to.deep.equal(['c1-d1']);
    expect(element.state.moves).to.equal(0);
  });

  it('counts a swap that is still waiting when time runs out', async () => {
    const element = await mountGame(`time-limit="0.2" position="${TWO_SWAPS}"`);
    element.act('c1-d1');
    for (const target of cellsOf(element, 'h2-h3')) target.click();
    await until(() => element.result);
    expect(element.result.stats.moves).to.equal(2);
  });

  itInChromium('takes swipes and taps, and lets go of a cancelled touch', () =>
    onPhone({}, async () => {
      const element = await untimed();
      const heard = listen(element);
      await touch('touchStart', cell(element, 'c1'));
      await touch('touchMove', within(cell(element, 'c1'), 0.7));
      await touch('touchCancel');
      expect(actions(heard)).to.be.empty;
      await swapBy(element, () => swipe(...cellsOf(element, 'c1-d1')));
      await swapBy(element, async () => {
        for (const target of cellsOf(element, 'h2-h3')) await tap(target);
      });
      expect(actions(heard)).to.deep.equal(['c1-d1', 'h2-h3']);
    }),
  );
});
