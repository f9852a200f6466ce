import { expect } from '@open-wc/testing';
import { frames, listen, mount, nameOf, picture, until } from '../../support/elements.js';
import { keyDown, keyUp, press, pressWithinFrame } from '../../support/input.js';
import { WIDE, actionsOf, started, ticksOf } from './support.js';

async function holding(code, test) {
  await keyDown(code);
  try {
    await test();
  } finally {
    await keyUp(code);
  }
}

const ticksPass = (well, count, from = well.record.ticks) => until(() => well.record.ticks >= from + count);
const legendOf = (well) => [...well.shadowRoot.querySelectorAll('.legend li')].map((row) => nameOf(row).replaceAll(' ', ''));

describe('<tetris-well> keys', () => {
  it('has the classic keys, each tap acting once', async () => {
    const { well } = await started('das="1000" soft-drop="0.5"');
    await press('KeyA', 'ArrowLeft', 'KeyD', 'ArrowRight', 'KeyS', 'ArrowDown', 'Space', 'KeyW', 'ArrowUp', 'KeyC', 'KeyZ', 'Enter');
    expect(actionsOf(well).join(' ')).to.equal('left left right right down down cw cw cw drop');
  });

  it('has the modern keys, and P pauses', async () => {
    const { well } = await started('rules="modern" das="1000" soft-drop="0.5"');
    await press('ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp', 'KeyX', 'KeyZ', 'KeyC', 'KeyA', 'Space', 'ShiftLeft', 'KeyP');
    expect(actionsOf(well).join(' ')).to.equal('left right down cw cw ccw hold drop hold');
    expect(well.status).to.equal('paused');
  });

  it('keeps a tap shorter than a frame, and shows it in the next', async () => {
    const { well } = await started('piece="T 0 5 10"');
    await frames();
    const before = picture(well);
    pressWithinFrame(well, 'KeyA');
    expect(well.state.piece.x).to.equal(4);
    await frames(1);
    expect(picture(well)).not.to.equal(before);
  });

  // A repeat is played before the tick in which it falls due, so a delay of n ticks is recorded n - 1 after the press.
  for (const [attributes, ticks] of [['', [0, 9, 11, 13]], ['das="100ms" arr="50"', [0, 5, 8, 11]], ['das="50" arr="0"', [0, 2, 2, 2]]]) {
    it(`repeats by its own clock with ${attributes || 'the defaults'}, and stops at the wall`, async () => {
      const { well } = await started(`${WIDE} piece="O 0 4 45" ${attributes}`);
      await holding('ArrowLeft', () => ticksPass(well, 30));
      expect(ticksOf(well, 'left')).to.deep.equal(ticks);
    });
  }

  it("ignores the system's repeats", async () => {
    const { well } = await started(WIDE);
    await holding('KeyW', async () => {
      well.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW', repeat: true, bubbles: true }));
      await ticksPass(well, 20);
    });
    expect(actionsOf(well)).to.deep.equal(['cw']);
  });

  it('follows the last direction pressed, then returns to the one still held', async () => {
    const { well } = await started(`${WIDE} das="30" arr="0"`);
    await holding('ArrowLeft', async () => {
      await until(() => well.state.piece.x === 0);
      await holding('ArrowRight', () => until(() => well.state.piece.x >= 36));
      await until(() => well.state.piece.x === 0);
    });
    expect(actionsOf(well).filter((action, index, all) => action !== all[index - 1])).to.deep.equal(['left', 'right', 'left']);
  });

  it('stays charged from piece to piece', async () => {
    const { well } = await started(`${WIDE} arr="0"`);
    await holding('ArrowLeft', async () => {
      await until(() => well.state.piece.x === 0);
      await press('Enter');
      await until(() => well.state.piece.x === 0);
    });
    const { actions } = well.record;
    expect(actions.at(-1)).to.deep.equal([actions.find(([, action]) => action === 'drop')[0], 'left']);
  });

  for (const [attributes, ticks] of [['', [0, 2, 5, 8]], ['soft-drop="10"', [0, 5, 11, 17]], ['soft-drop="0"', [0, 0, 0, 0]]]) {
    it(`soft-drops with ${attributes || 'the default'}`, async () => {
      const { well } = await started(`rules="modern" ${WIDE} ${attributes}`);
      await holding('ArrowDown', () => until(() => well.record.actions.length >= 4));
      expect(ticksOf(well, 'down').slice(0, 4)).to.deep.equal(ticks);
    });
  }

  it('lets a held key go when the game pauses', async () => {
    const { well } = await started(`${WIDE} das="1000"`);
    await holding('ArrowLeft', async () => {
      well.pause();
      well.resume();
      await ticksPass(well, 70);
    });
    expect(actionsOf(well)).to.deep.equal(['left']);
  });

  it('rebinds the actions that are named, and shows the keys in force', async () => {
    const { well } = await started('rules="modern" das="1000" keys=" Left: j; RIGHT = KeyL, z  hold= "');
    await press('KeyJ', 'ArrowLeft', 'KeyL', 'KeyZ', 'KeyC', 'KeyX', 'KeyP');
    expect(actionsOf(well).join(' ')).to.equal('left right right cw');
    expect(legendOf(well)).to.have.members(['JLeft', 'ZLRight', '↓Down', 'SpaceDrop', '↑XTurn', 'PPause']);
  });

  for (const keys of ['jump=J', 'left=Banana', 'left=J right=J', 'J K L']) {
    it(`reports keys="${keys}" and keeps the default keys`, async () => {
      const well = await mount('<tetris-well></tetris-well>');
      const log = listen(well);
      well.setAttribute('keys', keys);
      await frames();
      expect(log.of('game-error')).to.have.length(1);
      expect(log.of('game-error')[0].message).to.include(keys);
      expect(legendOf(well)).to.include('←ALeft');
    });
  }
});
