import { expect } from '@open-wc/testing';
import '../../src/elements/stone-match/index.js';
import '../support/count-up.js';
import { playOut } from '../support/describe-game.js';
import { control, frames, mount, nameOf, part, until } from '../support/elements.js';
import { click, itInChromium, onPhone, press, withReducedMotion } from '../support/input.js';

const addAll = (game) => {
  while (!game.result) game.act('add');
};

async function won(attributes = 'goal="600"') {
  const game = await mount(`<count-up ${attributes}></count-up>`);
  game.focus();
  await playOut(game, addAll);
  return game;
}

const staging = (game) =>
  game.shadowRoot.getAnimations().filter(({ animationName }) => /count|land|flutter|rise/.test(animationName));
const figureOf = (game) => part(game, 'summary').querySelector('dd');
const shownCount = (game) => getComputedStyle(figureOf(game), '::after').content;

describe('a win', () => {
  beforeEach(() => localStorage.clear());

  it('counts its figure up for the eye, and gives a screen reader the whole of it at once', async () => {
    const game = await won();
    const count = staging(game).find(({ animationName }) => animationName === 'count');
    count.pause();
    const seen = [];
    for (const time of [100, 500, 1000]) {
      count.currentTime = time;
      await frames(3);
      seen.push(Number(figureOf(game).dataset.count));
    }
    expect(seen[0]).to.be.above(0).and.below(seen[1]);
    expect(seen[2]).to.be.above(seen[1]).and.below(600);
    expect(nameOf(figureOf(game))).to.equal('600');
    count.finish();
    await until(() => shownCount(game) === 'none');
  });

  it('lands the stars that were won one after another, in their three places', async () => {
    const game = await mount('<stone-match rules="quest" seed="a" moves="1" goals="score 30" stars="31 900000">');
    await playOut(game, () => game.act(game.state.swaps[0]));
    const delays = staging(game)
      .filter(({ effect }) => part(game, 'stars').contains(effect.target))
      .map(({ effect }) => effect.getTiming().delay);
    expect([part(game, 'stars').children.length, delays.length]).to.deep.equal([3, 2]);
    expect(delays[1] - delays[0]).to.be.above(300);
  });

  for (const [how, skip] of [
    ['a key', () => press('KeyK')],
    ['a press', (game) => click(figureOf(game))],
  ]) {
    it(`is skipped by ${how}, and is not staged a second time`, async () => {
      const game = await won();
      for (const animation of staging(game)) animation.pause();
      expect(staging(game)).not.to.be.empty;
      await skip(game);
      await until(() => shownCount(game) === 'none' && staging(game).length === 0);
      for (const name of ['See the board', 'Result']) {
        control(game, name).click();
        await frames();
      }
      expect([part(game, 'stars').checkVisibility(), staging(game)]).to.deep.equal([true, []]);
    });
  }

  itInChromium('stands finished and still under reduced motion', () =>
    withReducedMotion(async () => {
      const game = await won();
      await frames();
      expect([part(game, 'stars').checkVisibility(), staging(game), shownCount(game)]).to.deep.equal([
        true,
        [],
        'none',
      ]);
    }),
  );

  it('does not look like a loss', async () => {
    const game = await mount('<count-up time-limit="1"></count-up>');
    await playOut(game, () => game.act('add'));
    expect([game.result.outcome, part(game, 'stars'), staging(game)]).to.deep.equal(['lose', null, []]);
  });

  it('marks a new best, and only that', async () => {
    const game = await mount('<count-up goal="0" time-limit="1" persist="best"></count-up>');
    const marks = [];
    for (const additions of [1, 3, 2]) {
      game.start();
      await playOut(game, () => Array.from({ length: additions }, () => game.act('add')));
      marks.push(!!part(game, 'new-best'));
    }
    expect(marks).to.deep.equal([false, true, false]);
    expect(nameOf(part(game, 'summary'))).to.match(/^Score ?4 ?Best ?6$/);
  });
});

describe('the end screen on a small phone', () => {
  for (const screen of [
    { width: 320, height: 568 },
    { width: 568, height: 270 },
    { width: 750, height: 342 },
  ])
    itInChromium(`has all its buttons whole and apart at ${screen.width}×${screen.height}`, () =>
      onPhone(screen, async () => {
        const extra = '<button slot="extra" style="height: 44px">Share</button>';
        const game = await mount(
          `<stone-match rules="quest" seed="a" moves="1" goals="score 30" stars="31 900000">${extra}${extra}`,
        );
        game.focus();
        const { offsetHeight } = game;
        await playOut(game, () => game.act(game.state.swaps[0]));
        for (const animation of game.shadowRoot.getAnimations()) animation.finish();
        const card = part(game, 'card');
        expect([card.scrollHeight, game.offsetHeight]).to.deep.equal([card.clientHeight, offsetHeight]);
        for (const button of [...card.querySelectorAll('button'), ...game.children]) {
          const { x, top, bottom, width } = button.getBoundingClientRect();
          const under = (y) => button.getRootNode().elementFromPoint(x + width / 2, y);
          expect(
            [under(top + 2), under(bottom - 2)].every((found) => found === button),
            nameOf(button),
          ).to.be.true;
        }
      }),
    );

  it('wears the focus ring of the board that it covers', async () => {
    const game = await mount('<count-up goal="600" style="height: 300px"></count-up>');
    game.focus();
    await press('KeyQ');
    await playOut(game, addAll);
    const reachOf = (node) => {
      const { outlineStyle, outlineWidth, outlineOffset } = getComputedStyle(node);
      return outlineStyle === 'none' ? 0 : parseFloat(outlineWidth) + parseFloat(outlineOffset);
    };
    const [board, screen] = [part(game, 'board'), part(game, 'overlay').parentElement];
    expect([game.shadowRoot.activeElement === board, reachOf(board), reachOf(screen)]).to.deep.equal([true, 0, 5]);
  });
});
