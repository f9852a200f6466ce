import { expect } from '@open-wc/testing';
import '../../../src/elements/bounce-box/index.js';
import { verify } from '../../../src/logic/index.js';
import { control, listen, mount, part, spoken, until } from '../../support/elements.js';
import { hurryUntil } from '../../support/hurry.js';
import {
  click,
  itInChromium,
  keyDown,
  keyUp,
  onBoard,
  onPhone,
  press,
  pressWithinFrame,
  tap,
} from '../../support/input.js';

/** A large, slow ball, which a test's delays cannot make it miss. */
const EASY = 'radius="60" gravity="60" velocity="0 0"';

const juggle = (attributes) =>
  mount(`<bounce-box rules="juggle" seed="juggle" wall-width="0" ${attributes}></bounce-box>`);
const onBall = (element) => onBoard(element, element.state.x[0] / 480, (element.state.y[0] + 10) / 320);
const falling = (element) => until(() => element.state.vy[0] > 0 && element.state.y[0] > 130);

describe('<bounce-box rules="juggle">', () => {
  it('is won with the mouse, with a record that verifies', async () => {
    const element = await juggle(`${EASY} target="2"`);
    const heard = listen(element);
    expect(element.status).to.equal('ready');
    await click(control(element, 'Play'));
    await click(onBall(element));
    await falling(element);
    await click(onBall(element));
    await until(() => heard.of('game-over').length);
    const { record, ...result } = heard.of('game-over')[0];
    expect(result).to.include({ outcome: 'win', score: 2 });
    expect(verify(record, record.options)).to.eql(result);
  });

  it('is played with the keys, where the boot steers the ball, until it drops', async () => {
    const element = await juggle('radius="60" gravity="200" velocity="0 0"');
    const heard = listen(element);
    element.focus();
    await press('Enter', 'ArrowLeft', 'Space');
    expect(element.score).to.equal(1);
    expect(Number(heard.of('game-action')[0].action.split(' ')[1])).to.be.below(240);
    await keyDown('ArrowRight');
    await hurryUntil(() => heard.of('game-over').length);
    await keyUp('ArrowRight');
    expect(heard.of('game-over')[0]).to.include({ outcome: 'end', reason: 'dropped', score: 1 });
    await until(() => spoken(element).includes('You kept it up for 1 kick.'));
    expect(part(element, 'card').textContent).to.include('Dropped!');
  });

  it('moves the boot before it kicks, when both keys come within one frame', async () => {
    const element = await juggle(`${EASY} autostart`);
    const heard = listen(element);
    element.focus();
    pressWithinFrame(element, 'ArrowLeft', 'Space');
    await until(() => heard.of('game-action').length);
    expect(heard.of('game-action')[0].action).to.match(/^kick 236 /);
  });

  itInChromium('is kicked by a finger', () =>
    onPhone({}, async () => {
      const element = await juggle(`${EASY} autostart`);
      await tap(onBall(element));
      await until(() => element.score === 1);
    }),
  );

  it('plays itself', async () => {
    const element = await juggle('autoplay gravity="2000" target="2"');
    const heard = listen(element);
    await hurryUntil(() => heard.of('autoplay-over').length);
    expect(heard.of('autoplay-over')[0]).to.include({ outcome: 'win', score: 2 });
  });
});
