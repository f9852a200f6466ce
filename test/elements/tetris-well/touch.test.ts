import { expect } from '@open-wc/testing';
import { control, frames, mount, part, until } from '../../support/elements.js';
import {
  click,
  drag,
  flick,
  itInChromium,
  onBoard,
  onPhone,
  pastTheDoubleClick,
  swipe,
  tap,
  tapBeside,
  touch,
  within,
} from '../../support/input.js';
import { actionsOf, started } from './support.js';

/** One cell of the modern well, as a share of the canvas's width and height. */
const [COLUMN, ROW] = [20 / 336, 20 / 442];

/** A press whose events carry the given times, since only Chromium's launcher can move a real pointer at a chosen speed. */
function stroke(well, ...points) {
  points.forEach(([across, down, timeStamp], index) => {
    const [clientX, clientY] = onBoard(well, across, down);
    const type = index === 0 ? 'pointerdown' : index === points.length - 1 ? 'pointerup' : 'pointermove';
    const event = new PointerEvent(type, { clientX, clientY, pointerType: 'touch', bubbles: true });
    part(well, 'board').dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
  });
}

describe('<tetris-well> by pointer', () => {
  it('moves by cells on a drag, turns on a click, and holds on a click of the tray', async () => {
    const { well } = await started('rules="modern"');
    await drag(...[0, -3.3, -1.5].map((columns) => onBoard(well, 0.5 + columns * COLUMN, 0.5)));
    await click(onBoard(well, 0.5, 0.5));
    await click(onBoard(well, 0.1, 0.15));
    expect(actionsOf(well).join(' ')).to.equal('left left left right cw hold');
  });

  it('drops on a flick down without slipping a column, and holds on a flick up', async () => {
    const { well } = await started('rules="modern"');
    stroke(well, [0.5, 0.3, 0], [0.5 + 1.2 * COLUMN, 0.3 + 4.5 * ROW, 60], [0.5 + 1.2 * COLUMN, 0.3 + 4.5 * ROW, 70]);
    stroke(well, [0.5, 0.6, 0], [0.5, 0.4, 60], [0.5, 0.4, 70]);
    expect(actionsOf(well).join(' ')).to.equal('down down down down drop hold');
  });

  itInChromium('drops and holds on real flicks', () =>
    onPhone({}, async () => {
      const { well } = await started('rules="modern"');
      await frames();
      await flick(onBoard(well, 0.5, 0.3), onBoard(well, 0.5, 0.3 + 4.5 * ROW));
      await flick(onBoard(well, 0.5, 0.6), onBoard(well, 0.5, 0.4));
      expect(actionsOf(well).join(' ')).to.equal('down down down down drop hold');
    }),
  );

  it('only lowers the piece on a slow drag down', async () => {
    const { well } = await started('rules="modern"');
    stroke(well, [0.5, 0.3, 0], [0.5, 0.3 + 2.5 * ROW, 300], [0.5, 0.3 + 3.5 * ROW, 600], [0.5, 0.3 + 3.5 * ROW, 650]);
    expect(actionsOf(well).join(' ')).to.equal('down down down');
  });

  for (const rules of ['classic', 'modern']) {
    itInChromium(`fits the ${rules} well and its pad on a 360 by 640 phone`, () =>
      onPhone({}, async () => {
        const well = await mount(
          `<tetris-well rules="${rules}" sound style="position: fixed; inset: 0 0 auto"></tetris-well>`,
        );
        const { right, bottom } = well.getBoundingClientRect();
        const buttons = [...part(well, 'pad').querySelectorAll('button')].map((button) =>
          button.getBoundingClientRect(),
        );
        expect([right <= 360, bottom <= 640]).to.deep.equal([true, true]);
        expect(buttons).to.have.length(rules === 'modern' ? 8 : 5);
        for (const { width, height } of buttons) expect(Math.min(width, height)).to.be.at.least(44);
      }),
    );
  }

  itInChromium('takes Play, Pause and Resume from one thumb while the other is on the pad', () =>
    onPhone({}, async () => {
      const well = await mount('<tetris-well rules="modern"></tetris-well>');
      const thumb = within(control(well, 'Right'));
      await touch('touchStart', thumb);
      for (const [name, status] of [
        ['Play', 'playing'],
        ['Pause', 'paused'],
        ['Resume', 'playing'],
      ]) {
        await pastTheDoubleClick();
        await tapBeside(thumb, control(well, name));
        await frames();
        expect(well.status, name).to.equal(status);
      }
      await until(() => actionsOf(well).includes('right'));
      await touch('touchEnd');
    }),
  );

  itInChromium('plays by real touches on the well and the pad, whose buttons repeat', () =>
    onPhone({}, async () => {
      const well = await mount('<tetris-well rules="modern" queue="TTT"></tetris-well>');
      await tap(control(well, 'Play'));
      await until(() => well.status === 'playing');
      await frames();
      await swipe(onBoard(well, 0.5, 0.5), onBoard(well, 0.5 + 2.4 * COLUMN, 0.5));
      await tap(onBoard(well, 0.5, 0.5));
      await touch('touchStart', control(well, 'Left'));
      await until(() => well.state.piece.x === 0);
      await touch('touchEnd');
      for (const name of ['Turn back', 'Drop', 'Hold']) await tap(control(well, name));
      expect(actionsOf(well).join(' ')).to.equal(`right right cw ${'left '.repeat(6)}ccw drop hold`);
    }),
  );

  itInChromium('follows a thumb that slides between moves, and takes a tap that wanders', () =>
    onPhone({}, async () => {
      const { well } = await started('rules="modern" das="1000"');
      await pastTheDoubleClick();
      const [x, y] = onBoard(well, 0.5, 0.5);
      await swipe(control(well, 'Right'), control(well, 'Left'), control(well, 'Turn back'));
      await swipe([x, y], [x + 6, y + 4], [x + 9, y + 6]);
      expect(actionsOf(well)).to.deep.equal(['right', 'left', 'cw']);
      const side = (name) => Math.sign(within(control(well, name))[0] - within(well)[0]);
      expect(['Left', 'Right', 'Down', 'Turn back', 'Turn'].map(side)).to.deep.equal([-1, -1, -1, 1, 1]);
    }),
  );

  for (const [place, ends] of Object.entries({
    'along the pad': (well) => [within(control(well, 'Left')), within(control(well, 'Turn'))],
    'beside the well': (well) => [onBoard(well, -0.12, 0.1), onBoard(well, -0.12, 0.9)],
  }))
    itInChromium(`takes a tap on Pause that follows a flick ${place}`, () =>
      onPhone({ width: 480, height: 480 }, async () => {
        const { well } = await started('rules="modern"');
        await pastTheDoubleClick();
        await flick(...ends(well), 16);
        await tap(control(well, 'Pause'));
        await until(() => well.status === 'paused');
      }),
    );
});
