// Nothing else runs on this page, so the first element of each tag is counted too. It is the one that a cache would keep.
import { aTimeout, expect } from '@open-wc/testing';
import { frames, mount } from '../support/elements.js';
import { describeEachGame } from '../support/games.js';
import { itInChromium } from '../support/input.js';
import { fallsAsleep } from '../support/spies.js';

describeEachGame('is let go', ({ markup, play }) => {
  itInChromium('leaves nothing behind after sixty are made and removed', async () => {
    const page = await mount('<div></div>');
    const made = [];
    async function makeTwenty() {
      page.innerHTML = markup('sound').repeat(10) + markup('autoplay').repeat(10);
      await Promise.all([...page.children].map((element) => element.updateComplete));
      play(page.firstChild);
      await frames(1);
      for (const element of page.children) made.push(new WeakRef(element));
      page.replaceChildren();
    }
    for (let round = 0; round < 3; round++) await makeTwenty();
    await fallsAsleep();
    const alive = () => made.filter((reference) => reference.deref()).length;
    for (let tries = 0; tries < 20 && alive() > 0; tries++) {
      await aTimeout(20);
      await window.gc({ type: 'major', execution: 'async' });
    }
    expect([made.length, alive()]).to.deep.equal([60, 0]);
  });
});
