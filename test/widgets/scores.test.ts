import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { playOut } from '../support/describe-game.js';
import { control, frames, listen, mount, nameOf, until } from '../support/elements.js';
import { click } from '../support/input.js';

const KEPT = 'arcade-elements:arcade-scores';
const cells = (scores, kind) => [...scores.shadowRoot.querySelectorAll(`[part~=row] .${kind}`)].map(nameOf);

const open = async (game) => (await mount(`<div>${game}<arcade-scores></arcade-scores></div>`)).children;
const STONES = '<stone-match moves="1" goal="0" time-limit="0" rules="modern"></stone-match>';

async function swapOnce(game) {
  game.reset();
  await playOut(game, () => game.act(game.state.swaps[0]));
  return game.score;
}

describe("<arcade-scores> with this device's scores", () => {
  afterEach(() => localStorage.clear());

  it('keeps the best ten for the options in force, with dates and replays', async () => {
    const [first] = await open(STONES);
    const points = [];
    for (let count = 0; count < 12; count++) points.push(await swapOnce(first));
    const best = points.sort((one, other) => other - one).slice(0, 10);
    await until(() => localStorage.getItem(KEPT).match(/"replay"/g)?.length === 10);
    first.parentNode.remove();

    const [game, scores] = await open(STONES);
    expect(cells(scores, 'result')).to.deep.equal(best.map((score) => score.toLocaleString('en')));
    expect(cells(scores, 'who')[0]).to.equal(new Date().toLocaleDateString('en', { month: 'short', day: 'numeric' }));
    await expect(scores).to.be.accessible();
    await click(control(scores, 'Watch replay 1'));
    await until(() => game.matches(':state(replay)') && game.score === best[0]);
    game.setAttribute('moves', '2');
    await frames();
    expect(cells(scores, 'result')).to.deep.equal([]);
  });

  it('lists a game once where two widgets show it', async () => {
    const [game, ...widgets] = await open(`${STONES}<arcade-scores></arcade-scores>`);
    await swapOnce(game);
    await frames();
    expect(widgets.map((scores) => cells(scores, 'rank'))).to.deep.equal([['1'], ['1']]);
  });

  it('gives equal scores one rank, as the server does', async () => {
    const [game, scores] = await open(STONES.replace('>', ' seed="tie">'));
    await swapOnce(game);
    await swapOnce(game);
    await frames();
    expect(cells(scores, 'rank')).to.deep.equal(['1', '1']);
  });

  it('puts the lowest time first, and leaves out a race that was lost', async () => {
    const [game, scores] = await open(
      '<tetris-well rules="modern" lines="1" board="###....###" queue="IIII"></tetris-well>',
    );
    const race = (ticks, actions) => {
      game.load({ ...game.record, actions: [], ticks });
      return playOut(game, () => {
        for (const action of actions) game.act(action);
        while (!game.result) game.act('drop');
      });
    };
    await race(90, []);
    await race(30, []);
    await race(10, ['cw']);
    await frames();
    expect([game.result.outcome, cells(scores, 'result')]).to.deep.equal(['lose', ['0:00.50', '0:01.50']]);
  });

  it('leaves damaged data as it is, and lists the games of this visit', async () => {
    localStorage.setItem(KEPT, '{"format":1,"lists":{"a":7}}');
    const heard = listen(document);
    const [game, scores] = await open(STONES);
    await swapOnce(game);
    await until(() => cells(scores, 'result').length === 1);
    expect(heard.of('game-error').map(({ code }) => code)).to.deep.equal(['storage-damaged']);
    expect(localStorage.getItem(KEPT)).to.equal('{"format":1,"lists":{"a":7}}');
  });
});
