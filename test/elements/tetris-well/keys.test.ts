import { expect } from '@open-wc/testing';
import { control, frames, listen, mount, nameOf, picture, until } from '../../support/elements.js';
import { click, holding, press, pressWithinFrame } from '../../support/input.js';
import { openMenu } from '../../support/menu.js';
import { WIDE, actionsOf, started, ticksOf } from './support.js';

const ticksPass = (well, count, from = well.record.ticks) => until(() => well.record.ticks >= from + count);
const legendOf = (well) =>
  [...well.shadowRoot.querySelectorAll('.legend li')].map((row) => nameOf(row).replaceAll(' ', ''));

describe('<tetris-well> keys', () => {
  it('has the classic keys, each tap acting once', async () => {
    const { well } = await started('das="1000" soft-drop="0.5"');
    await press(
      'KeyA',
      'ArrowLeft',
      'KeyD',
      'ArrowRight',
      'KeyS',
      'ArrowDown',
      'Space',
      'KeyW',
      'ArrowUp',
      'KeyC',
      'KeyZ',
      'Enter',
    );
    expect(actionsOf(well).join(' ')).to.equal('left left right right down down cw cw cw drop');
  });

  it('has the modern keys, and P pauses', async () => {
    const { well } = await started('rules="modern" das="1000" soft-drop="0.5"');
    await press(
      'ArrowLeft',
      'ArrowRight',
      'ArrowDown',
      'ArrowUp',
      'KeyX',
      'KeyZ',
      'KeyC',
      'KeyA',
      'Space',
      'ShiftLeft',
      'KeyP',
    );
    expect(actionsOf(well).join(' ')).to.equal('left right down cw cw ccw hold flip drop hold');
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
  for (const [attributes, ticks] of [
    ['', [0, 9, 11, 13]],
    ['das="100ms" arr="50"', [0, 5, 8, 11]],
    ['das="50" arr="0"', [0, 2, 2, 2]],
  ]) {
    it(`repeats by its own clock with ${attributes || 'the defaults'}, and stops at the wall`, async () => {
      const { well } = await started(`${WIDE} piece="O 0 4 45" ${attributes}`);
      await holding('ArrowLeft', () => ticksPass(well, 30));
      expect(ticksOf(well, 'left')).to.deep.equal(ticks);
    });
  }

  it("ignores the system's repeats", async () => {
    const { well } = await started(WIDE);
    await holding('KeyW', async () => {
      well.shadowRoot.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { code: 'KeyW', repeat: true, bubbles: true }),
      );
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
    expect(actionsOf(well).filter((action, index, all) => action !== all[index - 1])).to.deep.equal([
      'left',
      'right',
      'left',
    ]);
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

  for (const [attributes, ticks] of [
    ['', [0, 2, 5, 8]],
    ['soft-drop="10"', [0, 5, 11, 17]],
    ['soft-drop="0"', [0, 0, 0, 0]],
  ]) {
    it(`soft-drops with ${attributes || 'the default'}`, async () => {
      const { well } = await started(`rules="modern" ${WIDE} ${attributes}`);
      await holding('ArrowDown', () => until(() => well.record.actions.length >= 4));
      expect(ticksOf(well, 'down').slice(0, 4)).to.deep.equal(ticks);
    });
  }

  it('takes up a direction that is held through a pause, but not one that was let go in it', async () => {
    const { well } = await started(`${WIDE} arr="0"`);
    await holding('ArrowLeft', async () => well.pause());
    const { x } = well.state.piece;
    well.resume();
    await ticksPass(well, 20);
    expect(well.state.piece.x).to.equal(x);
    await holding('ArrowRight', async () => {
      well.pause();
      well.resume();
      await until(() => well.state.piece.x >= 36);
    });
  });

  it('takes up a direction that is held before Play, and no other key', async () => {
    const well = await mount(`<tetris-well ${WIDE} arr="0"></tetris-well>`);
    well.focus();
    await holding('KeyW', () =>
      holding('ArrowLeft', async () => {
        await click(control(well, 'Play'));
        await until(() => well.state.piece.x === 0);
      }),
    );
    expect(new Set(actionsOf(well))).to.deep.equal(new Set(['left']));
  });

  it("goes by the letter on the key, and by the place for the host's own keys", async () => {
    // On a German keyboard Y and Z have changed places; on a Russian one neither prints a Latin letter.
    const type = (well, ...keys) => {
      for (const [code, key] of keys) {
        for (const type of ['keydown', 'keyup'])
          well.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent(type, { code, key, bubbles: true }));
      }
      return actionsOf(well);
    };
    const { well } = await started('rules="modern"');
    expect(type(well, ['KeyZ', 'y'], ['KeyY', 'z'], ['KeyZ', 'я'])).to.deep.equal(['ccw', 'ccw']);
    well.keys = 'left=Z';
    well.reset();
    well.start();
    expect(type(well, ['KeyZ', 'y'], ['KeyY', 'z'])).to.deep.equal(['left', 'ccw']);
    well.pause();
    await frames();
    expect(legendOf(well)).to.include.members(['YLeft', 'ZTurnback']);
    type(well, ['KeyZ', 'z'], ['KeyY', 'y']);
  });

  for (const [attributes, actions] of [
    ['', ['hold', 'hold']],
    ['keys="hold=ShiftLeft"', ['hold', 'hold']],
    ['keys="cw=ShiftLeft ccw=ShiftRight"', ['cw', 'ccw']],
  ]) {
    it(`plays either Shift as it goes down, with ${attributes || 'the usual keys'}`, async () => {
      for (const [index, code] of ['ShiftLeft', 'ShiftRight'].entries()) {
        const { well } = await started(`rules="modern" ${attributes}`);
        await holding(code, () => expect(actionsOf(well)).to.deep.equal([actions[index]]));
        expect(actionsOf(well)).to.have.length(1);
        well.remove();
      }
    });
  }

  it('gives both Shifts to the command that the visitor chooses one for', async () => {
    const { well } = await started('rules="modern"');
    await openMenu(well, 'Keys');
    await click(control(well, /^Drop: /));
    await press('ShiftLeft', 'Escape');
    well.focus();
    await press('KeyP', 'ShiftRight', 'ShiftLeft');
    expect(actionsOf(well)).to.deep.equal(['drop', 'drop']);
  });

  it('lets Shift+Tab out, for one hold in play and for nothing from a button or a pause', async () => {
    const { well } = await started('rules="modern"');
    const field = document.createElement('input');
    well.before(field);
    const tabBack = () => holding('ShiftLeft', () => press('Tab'));
    await tabBack();
    well.act('drop');
    for (let tabs = 0; tabs < 4 && document.activeElement === well; tabs++) await tabBack();
    expect([document.activeElement === field, well.status]).to.deep.equal([true, 'paused']);
    well.focus();
    await tabBack();
    expect(actionsOf(well)).to.deep.equal(['hold', 'drop']);
  });

  it('pauses with Escape where the host has given P another job', async () => {
    const { well } = await started('das="1000" keys="left=P"');
    await press('KeyP', 'Escape');
    expect([actionsOf(well), well.status]).to.deep.equal([['left'], 'paused']);
    expect(legendOf(well)).to.include('EscPause');
  });

  it('rebinds the actions that are named, and shows the keys in force', async () => {
    const { well } = await started('rules="modern" das="1000" keys=" Left: j; RIGHT = KeyL, z  hold= "');
    await press('KeyJ', 'ArrowLeft', 'KeyL', 'KeyZ', 'KeyC', 'KeyX', 'KeyP');
    expect(actionsOf(well).join(' ')).to.equal('left right right cw');
    expect(legendOf(well)).to.have.members([
      'JLeft',
      'ZLRight',
      '↓Down',
      'SpaceDrop',
      '↑XTurn',
      'AHalfturn',
      'PPause',
      'RRestart(hold)',
    ]);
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
