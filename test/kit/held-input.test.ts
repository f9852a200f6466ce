import { expect } from '@open-wc/testing';
import { gridInput, keyInput } from '../../src/kit/index.js';
import { decimal, flag, integer } from '../../src/kit/rules/index.js';
import { control, frames, part, until } from '../support/elements.js';
import { withGamepad } from '../support/gamepad.js';
import {
  holding,
  hover,
  itInChromium,
  keyDown,
  keyUp,
  mouseDown,
  mouseUp,
  onBoard,
  onPhone,
} from '../support/input.js';
import { press, pressWithinFrame, touch } from '../support/input.js';
import { actionsOf, notingRules, ownGame } from '../support/own-games.js';

const rules = notingRules({
  inputs: { steer: decimal(-1, 1, 0), boost: flag(), aim: integer(0, 400, 0) },
  create: () => ({ x: 0 }),
  tick: (world) => (world.x += world.input.steer * (world.input.boost ? 2 : 1)),
});

const openCart = ownGame(rules, (stage) => ({
  ...keyInput(stage, {
    left: { keys: ['ArrowLeft'], isHeld: true },
    right: { keys: ['ArrowRight'], isHeld: true },
    boost: { keys: ['KeyB'], isHeld: true },
  }),
  input: () => ({ steer: stage.axis('left', 'right'), boost: stage.held.has('boost'), aim: stage.pointer?.x }),
}));

async function startCart(attributes) {
  const element = await openCart(attributes);
  element.start();
  element.focus();
  await frames();
  return element;
}

const steers = (element, value) => until(() => element.state.input.steer === value);

describe('held input', () => {
  it('lasts as long as the key is down, and its record replays to the same world', async () => {
    const element = await startCart();
    await holding('ArrowRight', async () => {
      await until(() => element.state.x > 3);
      await holding('KeyB', () => until(() => element.state.input.boost));
      await until(() => !element.state.input.boost);
    });
    await steers(element, 0);
    expect(actionsOf(element)).to.deep.equal([
      'input steer 1',
      'input boost true',
      'input boost false',
      'input steer 0',
    ]);
    element.pause();
    const twin = await openCart();
    twin.load(element.record);
    expect(twin.state).to.deep.equal(element.state);
  });

  it('goes to the later of two keys, and counts a tap that is shorter than a tick', async () => {
    const element = await startCart();
    pressWithinFrame(element, 'ArrowLeft');
    await until(() => element.record.actions.length === 2);
    expect(element.state.x).to.equal(-1);
    await holding('ArrowLeft', async () => {
      await holding('ArrowRight', () => steers(element, 1));
      await steers(element, -1);
    });
  });

  it('is let go after a pause, and in a loaded game', async () => {
    const element = await startCart();
    await keyDown('ArrowLeft');
    await steers(element, -1);
    element.pause();
    await keyUp('ArrowLeft');
    const { x } = element.state;
    const twin = await openCart();
    twin.load(element.record);
    for (const each of [element, twin]) {
      each.scrollIntoView();
      await frames(3);
      each.resume();
      await steers(each, 0);
      expect(each.state.x).to.equal(x);
    }
  });

  it('comes from a gamepad: whole from its cross, and in between from its stick', () =>
    withGamepad(async (_, pad) => {
      const element = await startCart();
      for (const [lean, value] of [
        [0.55, 0.5],
        [-0.35, -0.25],
        [-0.97, -1],
        [0.1, 0],
      ]) {
        pad.axes[0] = lean;
        await steers(element, value);
      }
      pad.buttons[15].pressed = true;
      await steers(element, 1);
    }));

  it('comes from the touch pad', async () => {
    const element = await startCart('controls="touch"');
    await hover(control(element, 'left'));
    await mouseDown();
    await until(() => element.state.x < -3);
    await mouseUp();
    await steers(element, 0);
  });

  it('follows the mouse within its range, also off the board', async () => {
    const element = await startCart();
    await hover(onBoard(element, 0.5, 0.5));
    await until(() => Math.abs(element.state.input.aim - 240) <= 1);
    await hover(onBoard(element, 0.95, 0.5));
    await until(() => element.state.input.aim === 400);
    await hover([onBoard(element, 0.25, 0)[0], 890]);
    await until(() => Math.abs(element.state.input.aim - 120) <= 1);
  });

  itInChromium('follows a finger', () =>
    onPhone({}, async () => {
      const element = await startCart();
      await touch('touchStart', onBoard(element, 0.25, 0.5));
      await until(() => Math.abs(element.state.input.aim - 120) <= 2);
      await touch('touchMove', onBoard(element, 0.75, 0.5));
      await until(() => Math.abs(element.state.input.aim - 360) <= 2);
      await touch('touchEnd');
    }),
  );
});

describe('the pointer', () => {
  it('is painted where it hovers, with the cursor that the view asks for', async () => {
    let painted;
    const element = await ownGame(notingRules(), (stage) => ({
      paint: () => (painted = stage.pointer),
      hover: (point) => point && 'crosshair',
    }))();
    await hover(onBoard(element, 0.25, 0.5));
    await until(() => painted && Math.abs(painted.x - 120) < 2);
    expect(part(element, 'board').style.cursor).to.equal('crosshair');
    await hover([990, 890]);
    await until(() => painted === null);
  });

  it("tells a grid of the cell under the mouse or the keyboard's cursor", async () => {
    let cell;
    const grid = {
      columns: 3,
      rows: 1,
      label: ({ column }) => `Cell ${column}`,
      activate() {},
      hover: (at) => (cell = at),
    };
    const element = await ownGame(notingRules(), (stage) => gridInput(stage, () => grid))();
    await hover(control(element, 'Cell 2'));
    expect(cell).to.deep.equal({ column: 2, row: 0 });
    await hover([990, 890]);
    expect(cell).to.equal(null);
    element.focus();
    await press('ArrowRight');
    expect(cell).to.deep.equal({ column: 1, row: 0 });
  });

  for (const [cause, cancel] of [
    ['Escape', () => press('Escape')],
    ['a pause', (element) => element.pause()],
    ['another game', (element) => element.reset()],
  ]) {
    it(`has its drag cancelled by ${cause}, and then not released`, async () => {
      const heard = [];
      const drag = Object.fromEntries(['move', 'release', 'cancel'].map((name) => [name, () => heard.push(name)]));
      const element = await ownGame(notingRules(), () => ({ press: () => drag }))();
      element.start();
      await hover(onBoard(element, 0.2, 0.2));
      await mouseDown();
      await hover(onBoard(element, 0.3, 0.1));
      await cancel(element);
      await hover(onBoard(element, 0.5, 0.1));
      await mouseUp();
      expect([...new Set(heard)]).to.deep.equal(['move', 'cancel']);
    });
  }
});
