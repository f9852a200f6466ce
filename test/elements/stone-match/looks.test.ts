import { aTimeout, expect } from '@open-wc/testing';
import { createGame } from '../../../src/logic/index.js';
import { chooseAction } from '../../../src/logic/stone-match/index.js';
import { ONE_FROM_HOME, boardWith, columnsOf, nameOf as cellName } from '../../logic/stone-match/boards.js';
import { frames, listen, nameOf, part, spoken, until } from '../../support/elements.js';
import { hurryUntil } from '../../support/hurry.js';
import { within } from '../../support/input.js';
import { cell, isShown, mountGame, swapBy } from './board.js';

const SHAPES = ['heart', 'diamond', 'square', 'star', 'triangle', 'hexagon', 'drop'];

function imageUrl(color, width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, width, height);
  return canvas.toDataURL();
}

/** The canvas's colour at a share of a cell's width and height. */
function colorAt(element, name, across, down) {
  const canvas = part(element, 'canvas');
  const { left, top, width } = canvas.getBoundingClientRect();
  const [x, y] = within(cell(element, name), across, down);
  const scale = canvas.width / width;
  return canvas
    .getContext('2d')
    .getImageData((x - left) * scale, (y - top) * scale, 1, 1)
    .data.slice(0, 3)
    .join();
}

describe('<stone-match>, as it looks', () => {
  it('shows the host’s images whole, whatever their shape', async () => {
    const images = `token-src="${imageUrl('#f0f', 300, 900)}" stone-srcs="${imageUrl('#0f0', 600, 200)}\n${imageUrl('#00f', 2, 2)}"`;
    const element = await mountGame(`position="${ONE_FROM_HOME}" ${images}`);
    await until(
      () =>
        colorAt(element, 'c2') === '255,0,255' &&
        colorAt(element, 'e1') === '0,255,0' &&
        colorAt(element, 'f1') === '0,0,255',
    );
    expect(colorAt(element, 'e1', 0.2, 0.5)).to.equal('0,255,0');
    expect(colorAt(element, 'e1', 0.5, 0.2)).not.to.equal('0,255,0');
  });

  it('stripes a line stone along its line, and leaves it its own outline and colour', async () => {
    const position = boardWith({ b4: '5h', d4: '5v', 'a8 b8 d8': '6' });
    const element = await mountGame(
      `rules="modern" moves="9" position="${position}" stone-srcs="${`${imageUrl('#0f0', 9, 9)} `.repeat(5)}"`,
    );
    const [green, white] = ['0,255,0', '255,255,255'];
    await hurryUntil(
      () => colorAt(element, 'b4', 0.18, 0.18) === green && colorAt(element, 'd4', 0.82, 0.82) === green,
    );
    const isStriped = (name, across, down) =>
      [-0.08, 0, 0.08].every((step) => colorAt(element, name, 0.5 + step * across, 0.5 + step * down) === white);
    element.style.width = '520px';
    await until(() => isStriped('b4', 1, 0) && isStriped('d4', 0, 1));
    expect([isStriped('b4', 0, 1), isStriped('d4', 1, 0)]).to.deep.equal([false, false]);
  });

  it('keeps the drawn stone, and reports an image that fails', async () => {
    const element = await mountGame(`position="${ONE_FROM_HOME}"`);
    const heard = listen(element);
    const drawn = colorAt(element, 'e1');
    element.stoneSrcs = ['data:image/png;base64,AAAA'];
    await until(() => heard.of('game-error').length);
    await frames();
    expect(heard.of('game-error').map(({ code }) => code)).to.deep.equal(['image-failed']);
    expect(colorAt(element, 'e1')).to.equal(drawn);
  });

  it('says why play goes on once the goal is beaten, and stops asking at the end', async () => {
    const element = await mountGame('moves="2" goal="2"');
    const captionAfterSwap = async () => {
      await swapBy(element, () => element.act(element.state.swaps[0]));
      await hurryUntil(() => !element.result || isShown(element, 'over'));
      await frames();
      return nameOf(part(element, 'caption'));
    };
    expect(await captionAfterSwap()).to.equal('Goal reached! Bring the phone down for a bonus.');
    expect(await captionAfterSwap()).to.equal('');
  });

  it('calls the phone by the host’s word everywhere', async () => {
    const element = await mountGame(`moves="5" position="${ONE_FROM_HOME}"`);
    element.messages = { token: 'parcel' };
    await frames();
    expect(nameOf(cell(element, 'c2'))).to.equal('c2, parcel');
    expect(nameOf(part(element, 'caption'))).to.include('parcel');
    element.act('c1-d1');
    await hurryUntil(() => isShown(element, 'win'));
    await frames();
    expect(element.shadowRoot.textContent).to.include('The parcel reached the bottom row.').and.not.include('phone');
  });

  it('names specials, and shows the board that the rules have after they go off', async () => {
    const position = boardWith({ d4: '5h', e4: '6b', a4: '*', g4: '5v' });
    const element = await mountGame(`rules="modern" moves="9" position="${position}"`);
    const names = ['d4', 'e4', 'a4', 'g4'].map((name) => nameOf(cell(element, name)));
    expect(names).to.deep.equal([
      'd4, triangle, clears its row',
      'e4, hexagon, bomb',
      'a4, prism',
      'g4, triangle, clears its column',
    ]);
    await swapBy(element, () => element.act('d4-e4'));
    columnsOf(element.state.position).forEach((column, x) =>
      column.forEach((stone, y) => {
        expect(nameOf(cell(element, cellName(x, y)))).to.include(
          SHAPES[parseInt(stone) - 1] ?? (stone === 'P' ? 'phone' : 'prism'),
        );
      }),
    );
  });

  it('hints, when the player is idle, at the swap that brings the phone down', async () => {
    const position = boardWith({ 'a8 b8 d8 e8 c7': '5', 'f2 g2 h3': '6' });
    const element = await mountGame(`moves="9" hint-delay="0" position="${position}"`);
    element.start();
    await aTimeout(300);
    expect(spoken(element)).to.equal('');
    element.hintDelay = 0.1;
    await until(() => spoken(element) === 'Hint: swap h2 and h3.');
  });

  it('shows both goals, and warns in the last seconds', async () => {
    const element = await mountGame('time-limit="10.5"');
    expect(nameOf(part(element, 'scoreboard'))).to.match(/Rows ?7.*Stones ?0\/31.*Time ?0:11/);
    element.start();
    await until(() => spoken(element).includes('10 seconds left'));
  });

  it('tells the player of a reshuffle', async () => {
    const element = await mountGame(`moves="9" position="${boardWith({})}"`);
    await until(() => spoken(element).includes('reshuffled'));
  });

  it('plays the swaps of the logic’s bot, though it thinks over many frames', async () => {
    const element = await mountGame('autoplay rules="quest" kinds="4" columns="12" rows="12" seed="bot"');
    await hurryUntil(() => element.state.moves >= 2);
    const { seed, options, actions } = element.record;
    const game = createGame('stone-match', { ...options, seed });
    for (const [, action] of actions) {
      expect(action).to.equal(chooseAction(game.state));
      game.act(action);
    }
  });

  it('plays itself to delivery', async () => {
    const element = await mountGame(`autoplay position="${ONE_FROM_HOME}"`);
    const heard = listen(element);
    await hurryUntil(() => heard.of('autoplay-over').length);
    expect(heard.of('autoplay-over')[0].reason).to.equal('delivered');
  });
});
