import { aTimeout, expect } from '@open-wc/testing';
import '../../../src/elements/wuzifei-board/index.js';
import { createGame } from '../../../src/logic/index.js';
import { control, frames, listen, nameOf, part, picture, spoken, until } from '../../support/elements.js';
import { hurryUntil } from '../../support/hurry.js';
import { click, itInChromium, pastTheDoubleClick, press, withReducedMotion } from '../../support/input.js';
import { withProperty } from '../../support/spies.js';
import { TWO_CAPTURES, board, caption, clickPoints, point, turnOf } from './board.js';

const moveItem = (element, text) =>
  [...part(element, 'moves').querySelectorAll('li')].find((item) => nameOf(item).endsWith(text));
const confirm = (element) => click(element.shadowRoot.querySelector('[role=alertdialog] [part~=primary]'));

/** A finished game, put on the board as it ended. */
async function finished(attributes, options, ...actions) {
  const game = createGame('wuzifei-board', options);
  for (const action of actions) game.act(action);
  const element = await board(attributes);
  element.load(game.record);
  await frames();
  return element;
}

describe('<wuzifei-board> teaches', () => {
  itInChromium('by keeping a capture marked and named until the next move, also with reduced motion', () =>
    withReducedMotion(async () => {
      const element = await board(`black="human" position="${TWO_CAPTURES}"`);
      element.act('c1-c3xb4xd2');
      await frames(3);
      expect(caption(element)).to.equal('White lifted d2 and b4 from c3. Your turn, Black.');
      expect(spoken(element)).to.include('White lifted d2 and b4 from c3.');
      const marked = picture(element);
      element.style.setProperty('--arcade-capture', 'lime');
      await until(() => picture(element) !== marked);
    }),
  );

  itInChromium("by holding its reply until the visitor's capture has been read, where nothing moves", () =>
    withReducedMotion(async () => {
      const element = await board(`level="easy" position="${TWO_CAPTURES}"`);
      element.act('c1-c3xb4xd2');
      await aTimeout(900);
      expect(element.state.played).to.have.length(1);
      await until(() => element.state.played.length === 2);
    }),
  );

  it('by explaining a capture that a fourth piece spoils', async () => {
    const element = await board('black="human" position="bbb2/5/bwb2/5/wwww1 w"');
    element.act('d1-d3');
    await turnOf(element, 'Black');
    expect(caption(element)).to.equal('No clamp on c3: spoiled by a3 on the same line. Your turn, Black.');
  });

  it("in Rules, which holds the computer's move and describes its own boards", async () => {
    const element = await board();
    element.act('b1-b3');
    control(element, 'Rules').click();
    await aTimeout(1200);
    expect(element.state.played).to.have.length(1);
    expect(spoken(element)).to.include('White has b2, e2, and Black b5, e5.');
    expect(['b2', 'b3'].map((name) => nameOf(point(element, name)))).to.deep.equal(['b2, White', 'b3, empty']);
    await click(control(element, 'Close'));
    await until(() => element.state.played.length === 2);
  });

  it('a player who has been beaten', async () => {
    const element = await finished('', {}, 'resign white');
    await click(control(element, 'Rules'));
    expect([caption(element), part(element, 'card')]).to.deep.equal([
      'Slide any distance along one line, over empty points only.',
      null,
    ]);
  });
});

describe('<wuzifei-board> for study', () => {
  it('gives the arrow keys to the moves once Review is pressed', async () => {
    const element = await finished('black="human"', {}, 'a1-a2', 'e5-e4', 'resign white');
    await click(control(element, 'Review'));
    await until(() => !caption(element).includes('Reviewing'));
    await press('Home', 'ArrowRight');
    expect(caption(element)).to.include('a1-a2');
  });

  it('keeps a long list of moves inside the menu of a small slot', async () => {
    const element = await board('black="human"');
    element.style.cssText = 'width: 300px; height: 250px';
    for (const move of ['a1-a2', 'e5-e4', 'a2-a3', 'e4-e3', 'b1-b2', 'd5-d4']) element.act(move);
    await frames(4);
    await click(control(element, 'Menu'));
    expect(control(element, 'Close').getBoundingClientRect().right).to.be.below(element.getBoundingClientRect().right);
  });

  it('offers a draw, which the computer takes unless it is ahead', async () => {
    for (const [position, reason] of [
      ['bbbbb/b4/5/5/wwww1 w', undefined],
      ['bbbb1/5/5/w4/wwwww w', 'agreed'],
    ]) {
      const element = await board(`position="${position}"`);
      element.start();
      await frames();
      await click(control(element, 'Draw'));
      await confirm(element);
      expect(element.result?.reason).to.equal(reason);
      if (!reason) expect(caption(element)).to.equal('The computer has more pieces and declines the draw.');
      element.remove();
    }
  });

  it('steps through the moves by click and by key, and changes no game', async () => {
    const element = await board('black="human"');
    for (const move of ['a1-a2', 'e5-e4', 'b1-b2']) element.act(move);
    await turnOf(element, 'Black');
    const white = () => ['a2', 'b2'].map((name) => nameOf(point(element, name)).endsWith('White'));
    await click(moveItem(element, 'a1-a2'));
    expect([caption(element), ...white()]).to.deep.equal(['After 1. a1-a2.', true, false]);
    await press('ArrowLeft', 'ArrowLeft');
    expect([caption(element), ...white()]).to.deep.equal(['Starting position.', false, false]);
    await press('ArrowRight', 'ArrowRight');
    expect(caption(element)).to.equal('After 1… e5-e4.');
    await clickPoints(element, 'e4');
    expect([...white(), element.state.played.length]).to.deep.equal([true, true, 3]);
  });

  it('flips the board, and copies the game and the position', async () => {
    const element = await finished('', { black: 'human', position: 'bbbbb/5/5/5/wwwww b' }, 'e5-e4', 'a1-a2', 'a5-a4');
    const corner = () => nameOf(element.shadowRoot.querySelector('[role=gridcell]')).slice(0, 2);
    await click(control(element, 'Flip the board'));
    expect(corner()).to.equal('e1');
    const copied = [];
    await withProperty(
      navigator,
      'clipboard',
      { value: { writeText: async (text) => copied.push(text) } },
      async () => {
        await click(control(element, 'Copy the game'));
        await click(control(element, 'Copy the position'));
      },
    );
    expect(copied).to.deep.equal(['[bbbbb/5/5/5/wwwww b] 1… e5-e4 2. a1-a2 a5-a4', element.state.position]);
    expect(caption(element)).to.equal('Copied.');
  });

  it('reviews a game, and lets it be tried again with no win that a host could reward', async () => {
    localStorage.clear();
    const element = await finished('persist="k"', { position: TWO_CAPTURES, plyLimit: 1 }, 'a3-a2');
    const heard = listen(element, 'piece-move');
    const stored = JSON.stringify(localStorage);
    await click(control(element, 'Review'));
    await until(() => caption(element).startsWith('The game turned'));
    expect(caption(element)).to.match(/^The game turned on 1\. a3-a2\. Better was \w\d-c3xb4xd2\.$/);
    expect(part(element, 'review').querySelector('.white').getAttribute('d').match(/L/g)).to.have.length(2);

    element.innerHTML = '<p slot="over">A prize</p>';
    await pastTheDoubleClick();
    await click(control(element, 'Try again from here'));
    await clickPoints(element, 'c1', 'c3', 'b4');
    await hurryUntil(() => part(element, 'card'));
    expect(nameOf(part(element, 'card')))
      .to.include('Solved')
      .and.include('practice');
    expect([heard.types(), element.matches(':state(win)'), element.firstChild.checkVisibility()]).to.deep.equal([
      [],
      false,
      false,
    ]);
    expect([element.matches(':state(practice)'), JSON.stringify(localStorage)]).to.deep.equal([true, stored]);
  });
});
