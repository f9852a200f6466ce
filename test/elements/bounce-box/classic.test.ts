import { aTimeout, expect } from '@open-wc/testing';
import '../../../src/elements/bounce-box/index.js';
import { frames, listen, mount, part, picture, until } from '../../support/elements.js';
import { hover, itInChromium, mouseDown, mouseUp, onBoard, onPhone, press, touch } from '../../support/input.js';

const toy = (attributes = '') => mount(`<bounce-box wall-width="0" seed="toy" ${attributes}></bounce-box>`);
const at = (element, x, y) => onBoard(element, x / 480, y / 320);

function pixel(element, x, y) {
  const canvas = part(element, 'canvas');
  return [...canvas.getContext('2d').getImageData((x / 480) * canvas.width, (y / 320) * canvas.height, 1, 1).data];
}

function swatch(color) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="10"><path d="M0 0h30v10H0z" fill="${color}"/></svg>`;
  return URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
}

describe('<bounce-box>', () => {
  itInChromium('names no keys on a touch screen', () =>
    onPhone({}, async () => {
      expect(part(await toy(), 'caption').textContent).to.equal('Grab a ball and fling it.');
    }),
  );

  it('plays by itself to its limit, and reports every bounce, at most once a frame', async () => {
    const element = await toy('balls="40" radius="5" velocity="900 600" bounce-limit="200"');
    const heard = listen(element, 'ball-bounce');
    const perFrame = [];
    for (let before = 0; !heard.of('game-over').length; before = heard.of('ball-bounce').length) {
      await frames(1);
      perFrame.push(heard.of('ball-bounce').length - before);
    }
    const [first, ...rest] = heard.of('ball-bounce');
    expect(Math.max(...perFrame)).to.equal(1);
    expect(rest.reduce((total, { count }) => total + count, first.bounces)).to.equal(200);
    expect(heard.of('game-over')[0]).to.include({ outcome: 'end', reason: 'bounces', score: 200, record: null });
  });

  it('holds a grabbed ball under the mouse, and lets it go gently after a rest', async () => {
    const element = await toy('velocity="0 0"');
    await hover(at(element, 240, 160));
    await mouseDown();
    await hover(at(element, 100, 80));
    await until(() => Math.abs(element.state.x[0] - 100) < 2 && Math.abs(element.state.y[0] - 80) < 2);
    await aTimeout(150);
    await mouseUp();
    expect([element.state.held, ...element.state.vx]).to.eql([null, 0]);
  });

  it('flings a ball in the direction of the drag', async () => {
    const element = await toy('velocity="0 0"');
    const heard = listen(element);
    // Real events would arrive too late on a busy machine for the drag to be a fling.
    for (const [type, ...place] of [
      ['pointerdown', 240, 160],
      ['pointermove', 260, 150],
      ['pointerup', 280, 140],
    ]) {
      const [x, y] = at(element, ...place);
      part(element, 'board').dispatchEvent(new PointerEvent(type, { clientX: x, clientY: y, pointerType: 'mouse' }));
    }
    const [verb, , vx, vy] = heard.of('game-action').at(-1).action.split(' ');
    expect([verb, Math.sign(vx), Math.sign(vy)]).to.eql(['fling', 1, -1]);
  });

  itInChromium('lets go of a ball whose touch was cancelled', () =>
    onPhone({}, async () => {
      const element = await toy('velocity="0 0"');
      await touch('touchStart', at(element, 240, 160));
      await until(() => element.state.held === 0);
      await touch('touchCancel');
      await until(() => element.state.held === null);
    }),
  );

  it('sleeps at rest, and wakes at an arrow key', async () => {
    const element = await toy('gravity="2000" restitution="0" velocity="0 0"');
    await until(() => element.state.awake === 0);
    const { seconds } = element.state;
    await frames(5);
    expect(element.state.seconds).to.equal(seconds);
    element.focus();
    await press('ArrowRight');
    await until(() => element.state.x[0] > 250);
  });

  for (const balls of [1, 100, 2000]) {
    it(`draws each of ${balls} balls where it is`, async () => {
      const element = await toy(`balls="${balls}" radius="3" velocity="0 0" style="--arcade-field:#fff"`);
      const { x, y } = element.state;
      await until(() => pixel(element, x[0], y[0])[3] > 0);
      const tinted = (color) => Math.max(...color.slice(0, 3)) - Math.min(...color.slice(0, 3)) > 40;
      expect([...x.keys()].slice(0, 50).filter((ball) => !tinted(pixel(element, x[ball], y[ball])))).to.eql([]);
    });
  }

  it('changes skin without a new game', async () => {
    const element = await toy('velocity="0 0"');
    const heard = listen(element);
    const plain = picture(element);
    element.skin = 'football';
    await until(() => picture(element) !== plain);
    const [red, green, blue] = pixel(element, 150, 60);
    expect(green).to.be.above(Math.max(red, blue));
    expect(heard.types()).to.eql([]);
  });

  it("draws the host's images, and its own look where one fails", async () => {
    const element = await toy(`velocity="0 0" ball-src="${swatch('#00f')}" field-src="${swatch('#0f0')}"`);
    const heard = listen(element);
    await until(() => `${pixel(element, 240, 160)} ${pixel(element, 100, 100)}` === '0,0,255,255 0,255,0,255');
    element.ballSrc = URL.createObjectURL(new Blob(['no image']));
    await until(() => heard.of('game-error').length === 1 && pixel(element, 240, 160)[0] > 200);
  });

  it('refuses a scene that cannot fit, with the numbers', async () => {
    const element = await toy();
    const heard = listen(element);
    element.balls = 500;
    await until(() => heard.of('game-error').length);
    expect(heard.of('game-error')[0].message).to.match(/at most 61.*500/);
    expect(element.state.x).to.have.length(1);
  });
});
