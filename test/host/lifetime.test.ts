import { aTimeout, expect } from '@open-wc/testing';
import { frames, isPainted, listen, mount, until } from '../support/elements.js';
import { describeEachGame, describeTwoGames, playOut } from '../support/games.js';
import { hurryUntil } from '../support/hurry.js';
import { fallsAsleep, whileHidden, withManualFrames } from '../support/spies.js';

afterEach(() => scrollTo(0, 0));

describeEachGame('lives and sleeps with the page', ({ tag, open, inside, play, finish, clocked }) => {
  const longPage = (game) => `<div>${game}<div style="height: 4000px"></div></div>`;

  it('runs no frame and no timer while ready, paused, over or waiting for a move', async () => {
    const element = await open();
    const steps = [
      () => {},
      () => clocked || play(element),
      () => (element.start(), element.pause()),
      () => playOut(element, finish),
    ];
    for (const step of steps) {
      await step();
      expect(await fallsAsleep()).to.equal(true);
    }
  });

  it('stops the bot while scrolled away, and resumes it', async () => {
    const { element } = await inside(longPage, 'autoplay');
    scrollTo(0, 3000);
    await until(() => element.status === 'paused');
    await fallsAsleep();
    const { record } = element;
    scrollTo(0, 0);
    await hurryUntil(() => element.record.actions.length !== record.actions.length);
    expect(element.status).to.equal('playing');
  });

  if (!clocked) return;

  it('pauses when scrolled away, and waits for the visitor', async () => {
    const { element } = await inside(longPage, 'autostart');
    const heard = listen(element);
    await until(() => element.record.ticks > 0);
    scrollTo(0, 3000);
    await until(() => element.status === 'paused');
    scrollTo(0, 0);
    await frames(5);
    expect(heard.events).to.deep.equal([{ type: 'game-pause', detail: { game: tag, reason: 'offscreen' } }]);
  });

  for (const rate of [30, 60, 144]) {
    it(`keeps its speed at ${rate} Hz, and does not race after a stall`, async () => {
      const element = await open();
      await fallsAsleep();
      await withManualFrames((frame) => {
        element.start();
        frame(0);
        const ticksDuring = (...gaps) => {
          const { ticks } = element.record;
          gaps.forEach((gap) => frame(gap));
          return element.record.ticks - ticks;
        };
        expect(ticksDuring(...Array(rate / 2).fill(1000 / rate))).to.be.closeTo(30, 1);
        expect(ticksDuring(1000)).to.be.at.most(4);
        expect(ticksDuring(1000 / 60)).to.be.at.most(2);
      });
    });
  }
});

describeTwoGames('lives and sleeps with the page', ({ endsInTime, tag, open, inside, play, finish, clocked }) => {
  it('keeps its game when it is moved, or removed and put back', async () => {
    const { page, element } = await inside((game) => `<div>${game}<section></section></div>`);
    const heard = listen(element);
    play(element);
    const { seed, actions } = element.record;
    page.lastChild.append(element);
    await frames(3);
    expect(element.status).to.equal('playing');
    element.remove();
    await frames(3);
    page.append(element);
    await frames(3);
    expect(element.record).to.deep.include({ seed, actions });
    expect(isPainted(element)).to.equal(true);
    await playOut(element, finish);
    expect(heard.of('game-over')).to.have.length(1);
  });

  it(
    clocked
      ? 'pauses in a hidden tab and loses no time'
      : 'does not pause in a hidden tab, and waits for no frame there',
    async () => {
      const element = await open();
      const heard = listen(element);
      element.start();
      await frames(5);
      const { ticks } = element.record;
      await whileHidden(async () => {
        await aTimeout(100);
        if (!clocked) finish(element);
        expect(heard.of('game-over')).to.have.length(clocked ? 0 : 1);
      });
      await frames();
      expect([element.status, element.record.ticks]).to.deep.equal([clocked ? 'paused' : 'over', ticks]);
      expect(heard.of('game-pause')).to.deep.equal(clocked ? [{ game: tag, reason: 'hidden' }] : []);
    },
  );

  for (const [name, respond] of Object.entries({
    resets: (element) => element.reset(),
    removes: (element) => element.remove(),
  })) {
    it(`lets a game-over listener that ${name} it hear the end once`, async () => {
      const element = await open();
      const heard = [listen(element), listen(document)];
      element.addEventListener('game-over', () => respond(element));
      let finished = false;
      element.addEventListener('game-over', () => (finished = true));
      if (endsInTime) play(element);
      else finish(element);
      await hurryUntil(() => finished);
      await frames(3);
      expect(heard.map((each) => each.of('game-over').length)).to.deep.equal([1, 1]);
      expect(element.status).to.equal(name === 'resets' ? 'ready' : 'over');
    });
  }
});

it('the bouncing toy resumes by itself', async () => {
  const element = await mount('<bounce-box></bounce-box>');
  await whileHidden(() => expect(element.status).to.equal('paused'));
  expect(element.status).to.equal('playing');
});
