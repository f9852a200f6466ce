import { expect } from '@open-wc/testing';
import { describeKit } from '../support/count-up.js';
import { playOut } from '../support/describe-game.js';
import { control, frames } from '../support/elements.js';
import { click } from '../support/input.js';
import { callsTo, withProperty } from '../support/spies.js';

/** The audio contexts that are made while `test` runs. */
async function contextsMade(test) {
  const made = [];
  class value extends AudioContext {
    closed = false;

    constructor() {
      super();
      made.push(this);
    }

    close() {
      this.closed = true;
      return super.close();
    }
  }
  await withProperty(window, 'AudioContext', { value }, test);
  return made;
}

describeKit('makes sound', ({ open, finish }) => {
  const gestureElsewhere = () => click([990, 5]);

  it('only when asked', async () => {
    const element = await open();
    await gestureElsewhere();
    expect(control(element, 'Mute')).to.equal(undefined);
    expect(await contextsMade(() => playOut(element, finish))).to.be.empty;
  });

  it('never before a gesture', async () => {
    expect(await contextsMade(async () => playOut(await open('sound'), finish))).to.be.empty;
  });

  it('not while muted', async () => {
    const element = await open('sound');
    await click(control(element, 'Mute'));
    expect(await contextsMade(() => playOut(element, finish))).to.be.empty;
  });

  it('again at the next gesture after an interruption', async () => {
    const element = await open('sound');
    await gestureElsewhere();
    const [context] = await contextsMade(() => playOut(element, finish));
    const resumes = await withProperty(context, 'state', { value: 'interrupted' }, () =>
      callsTo(context, 'resume', gestureElsewhere),
    );
    expect(resumes).not.to.be.empty;
  });

  it('through one context, which it closes when removed', async () => {
    const element = await open('sound');
    await gestureElsewhere();
    const made = await contextsMade(() => playOut(element, finish));
    element.remove();
    await frames();
    expect(made.map(({ closed }) => closed)).to.deep.equal([true]);
  });
});
