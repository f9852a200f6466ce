import { expect } from '@open-wc/testing';
import '../../../src/elements/wuzifei-board/index.js';
import '../../../src/widgets/arcade-levels/index.js';
import '../../../src/widgets/arcade-share/index.js';
import { control, frames, mount, nameOf, part, until } from '../../support/elements.js';
import { hurryUntil } from '../../support/hurry.js';
import { itInChromium, onPhone } from '../../support/input.js';
import { LAST_PIECE, board, caption } from './board.js';

const page = new DOMParser().parseFromString(await (await fetch('/demo/wuzifei-puzzles.html')).text(), 'text/html');

/** The attributes of a puzzle on the demo page, by its number. */
function puzzle(number) {
  const { attributes } = page.querySelectorAll('arcade-level')[number - 1];
  const options = [...attributes].filter(({ name }) => name !== 'label');
  return `level="hard" ${options.map(({ name, value }) => `${name}="${value}"`).join(' ')}`;
}

const boxOf = (node) => node.getBoundingClientRect();
const title = (element) => nameOf(part(element, 'card').querySelector('.title'));

async function finish(element, move) {
  element.act(move);
  await hurryUntil(() => part(element, 'card'));
  await frames();
  for (const animation of element.shadowRoot.getAnimations()) animation.finish();
}

async function review(element) {
  control(element, 'Review').click();
  await until(() => caption(element).startsWith('The game turned'));
  await frames();
}

/** Each is whole within the element, and clear of a board that is still large enough to read. */
function expectBesideBoard(element, nodes) {
  const [whole, wood] = [boxOf(element), boxOf(part(element, 'canvas'))];
  expect(wood.width).to.be.above(170);
  for (const node of nodes) {
    const { top, bottom, left, right, height } = boxOf(node);
    expect(height, nameOf(node)).to.be.above(10);
    expect(top >= wood.bottom || left >= wood.right, `${nameOf(node)} is off the board`).to.equal(true);
    expect(bottom <= whole.bottom && right <= whole.right, `${nameOf(node)} is in view`).to.equal(true);
  }
}

describe('<wuzifei-board>, at the end of a game', () => {
  const screens = [
    { width: 320, height: 640 },
    { width: 900, height: 900 },
    { width: 750, height: 342 },
  ];
  for (const screen of screens) {
    itInChromium(`has its result, moves and graph off the board, at one height, on ${screen.width} px`, () =>
      onPhone(screen, async () => {
        const element = await mount(`<wuzifei-board ${puzzle(6)}></wuzifei-board>`);
        await frames();
        const before = [boxOf(element).height, boxOf(part(element, 'canvas')).width];
        await finish(element, 'a1-c3');
        expectBesideBoard(element, [part(element, 'card'), part(element, 'moves')]);
        expect(boxOf(element).height).to.equal(before[0]);

        await review(element);
        expectBesideBoard(element, [part(element, 'review'), part(element, 'moves')]);
        expect(boxOf(part(element, 'review')).width).to.equal(boxOf(part(element, 'panel')).width);
        expect(boxOf(element).height).to.equal(before[0]);

        element.reset();
        await frames();
        expect([boxOf(element).height, boxOf(part(element, 'canvas')).width]).to.deep.equal(before);
      }),
    );
  }

  itInChromium('has room for Next level on a small phone', () =>
    onPhone(screens[0], async () => {
      const levels = await mount(`
        <arcade-levels>
          <wuzifei-board></wuzifei-board><arcade-level ${puzzle(6)}></arcade-level><arcade-level></arcade-level>
        </arcade-levels>`);
      await frames(3);
      const element = levels.firstElementChild;
      const { height } = boxOf(element);
      await finish(element, 'a1-b2');
      expectBesideBoard(element, [
        element.querySelector('[slot=extra]'),
        part(element, 'card'),
        part(element, 'stars'),
      ]);
      expect(boxOf(element).height).to.equal(height);
    }),
  );

  for (const screen of [{ width: 320, height: 568 }, { width: 568, height: 270 }, screens[2]]) {
    itInChromium(`cuts nothing off with a logo and Share, on ${screen.width} px`, () =>
      onPhone(screen, async () => {
        const element = await mount(`
          <wuzifei-board ${puzzle(6)} logo-src="/demo/promotion/logo.svg"><arcade-share slot="extra"></arcade-share></wuzifei-board>`);
        await finish(element, 'a1-b2');
        await until(() => part(element, 'logo')?.complete);
        expectBesideBoard(element, [part(element, 'card'), element.firstElementChild]);
        const below = element.shadowRoot.querySelector('.below');
        expect([title(element), below.scrollHeight]).to.deep.equal(['Solved', below.clientHeight]);
      }),
    );
  }

  it("stands the page's own end screen under the board, and explains the last capture above it", async () => {
    const element = await board(`position="${LAST_PIECE}"`);
    element.innerHTML = '<p slot="over">A prize</p>';
    const { height } = boxOf(element);
    await finish(element, 'c1-c3');
    expectBesideBoard(element, [element.firstChild, part(element, 'caption')]);
    expect([caption(element), boxOf(element).height]).to.deep.equal(['White clamped b3 between c3 and a3.', height]);
    control(element, 'See the board').click();
    await frames();
    expect(caption(element)).to.equal('White clamped b3 between c3 and a3. Solved');
  });

  it('explains a spoiled capture that ends it', async () => {
    const element = await board('position="bbb2/5/bwb2/5/wwww1 w" ply-limit="1"');
    await finish(element, 'd1-d3');
    expectBesideBoard(element, [part(element, 'caption')]);
    expect(caption(element)).to.equal('No clamp on c3: spoiled by a3 on the same line.');
  });

  it('calls a failed puzzle not solved, and reviews it with the answer', async () => {
    const element = await board(puzzle(6));
    await finish(element, 'a1-c3');
    expect(title(element)).to.equal('Not solved');
    await review(element);
    expect(caption(element)).to.equal('The game turned on 1. a1-c3. Better was a1-b2xa2xc2.');
  });

  it('calls a whole game that ends level a draw', async () => {
    const element = await board('ply-limit="1"');
    await finish(element, 'a1-a2');
    expect(title(element)).to.equal('Draw');
  });
});

describe('<wuzifei-board>, in a puzzle', () => {
  it('offers no draw, and does not accent Rules', async () => {
    const element = await board(puzzle(6));
    expect([!!control(element, 'Draw'), control(element, 'Rules').part.contains('primary')]).to.deep.equal([
      false,
      false,
    ]);
  });

  it('says in a hint that the win has gone', async () => {
    const element = await board(puzzle(17));
    element.act('e3-c3');
    await hurryUntil(() => caption(element).endsWith('Your turn, White.') && element.state.played.length === 2);
    control(element, 'Hint').click();
    await until(() => caption(element).startsWith('No move forces a win from here.'));
  });
});

describe('<wuzifei-board>, before a game', () => {
  it('accents Rules, unless another player is awaited', async () => {
    const elements = [await board(), await board('black="remote"')];
    expect(elements.map((element) => control(element, 'Rules').part.contains('primary'))).to.deep.equal([true, false]);
  });
});
