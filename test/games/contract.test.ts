import { expect } from '@open-wc/testing';
import { ActionError, verify } from '../../src/logic/index.js';
import { control, frames, isPainted, listen, mount, part, until } from '../support/elements.js';
import { describeAllGames, describeTwoGames, playOut } from '../support/games.js';
import { hurryUntil } from '../support/hurry.js';
import { click, itInChromium, withReducedMotion } from '../support/input.js';
import { callsTo } from '../support/spies.js';

describeAllGames(
  'keeps the common contract',
  ({ tag, ruleSets, open, play, move, finish, option, clocked, rules: ownRules }) => {
    for (const rules of ruleSets) {
      it(`paints a board under ${rules} rules`, async () => {
        const element = await mount(`<${tag} rules="${rules}"></${tag}>`);
        await until(() => isPainted(element));
        expect(getComputedStyle(element).display).to.equal('block');
        expect(element.status).to.equal(tag === 'bounce-box' && rules === 'classic' ? 'playing' : 'ready');
      });
    }

    it('tells of a whole game in order, with a record that verifies', async () => {
      const element = await open('seed="monday"');
      const heard = listen(document);
      const action = move(element);
      element.act(action);
      await playOut(element, finish);

      expect(heard.events.slice(0, 2)).to.deep.equal([
        { type: 'game-start', detail: { game: tag, seed: 'monday' } },
        { type: 'game-action', detail: { game: tag, action, source: 'host' } },
      ]);
      expect(heard.types().at(-1)).to.equal('game-over');
      expect(heard.of('game-over')).to.have.length(1);
      expect(JSON.parse(JSON.stringify(heard.events))).to.deep.equal(heard.events);
      const { record, ...result } = heard.of('game-over')[0];
      expect((ownRules?.verify ?? verify)(record, record.options))
        .to.deep.equal(result)
        .and.deep.equal(element.result);
      expect(element.matches(`:state(${result.outcome})`)).to.equal(true);
      expect(() => element.act(action)).to.throw(ActionError, 'over');
    });

    it('works before its first render', () => {
      const element = document.createElement(tag);
      element.rules = ruleSets.at(-1);
      play(element);
      expect(element.status).to.equal('playing');
      expect(element.record.actions).to.have.length(1);
    });

    it('refuses a bad action and changes nothing', async () => {
      const element = await open();
      const { state } = element;
      for (const action of ['', 'dance', null, 7, 'x'.repeat(1e6)])
        expect(() => element.act(action)).to.throw(ActionError);
      expect([element.state, element.status]).to.deep.equal([state, 'ready']);
    });

    it('gives the default, one error and one warning for a bad attribute', async () => {
      const element = await open();
      const heard = listen(element);
      const fallback = element[option.property];
      const warnings = await callsTo(console, 'warn', async () => {
        element.setAttribute(option.attribute, option.bad);
        await frames();
        element.theme = 'dark';
        await frames();
      });
      expect(element[option.property]).to.equal(fallback);
      expect(warnings).to.have.length(1);
      expect(heard.of('game-error').map(({ code }) => code)).to.deep.equal(['bad-option']);
      expect(heard.of('game-error')[0].message)
        .to.include(option.attribute)
        .and.include(option.bad)
        .and.include('must be');
      expect(isPainted(element)).to.equal(true);
    });

    it('resets for a changed rule option or seed, and for nothing else', async () => {
      const element = await open(`${option.attribute}="${option.good}"`);
      const heard = listen(element);
      play(element);
      Object.assign(element, {
        [option.property]: ` ${String(option.good).toUpperCase()} `,
        theme: 'dark',
        sound: true,
        controls: 'touch',
        autoplay: true,
      });
      expect([element.status, element.record.actions.length]).to.deep.equal(['playing', 1]);
      element.autoplay = 'false';
      element[option.property] = null;
      expect(element.status).to.equal('ready');
      play(element);
      element.seed = 'other';
      expect([element.status, element.record.seed]).to.deep.equal(['ready', 'other']);
      expect(heard.types()).not.to.include('game-over');
    });

    itInChromium('waits for no frame under reduced motion', () =>
      withReducedMotion(async () => {
        const element = await open();
        const heard = listen(element);
        await finish(element);
        expect(heard.of('game-over')).to.have.length(1);
      }),
    );

    it('plays itself in silence until a visitor takes over', async () => {
      const heard = listen(document);
      const element = await open('autoplay');
      await hurryUntil(() => element.record.actions.length > 0);
      expect(heard.types().filter((type) => type !== 'autoplay-over')).to.deep.equal([]);
      expect(element.matches(':state(autoplay)')).to.equal(true);
      await click(control(element, 'Play it yourself'));
      expect(element.matches(':state(autoplay)')).to.equal(false);
      expect([element.status, element.record.actions]).to.deep.equal(['ready', []]);
      expect(control(element, 'Play') !== undefined, 'a clock waits behind its start screen').to.equal(!!clocked);
      expect(element.shadowRoot.activeElement).to.equal(part(element, 'board'));
    });

    it("lets the page's own custom properties through to its screens", async () => {
      const names = ['--surface', '--text', '--accent', '--border', '--radius', '--width', '--aspect'];
      const element = await open('', '<p slot="start">Go</p>');
      for (const name of names) element.parentNode.style.setProperty(name, 'mine');
      expect(
        names.filter((name) => getComputedStyle(element.firstChild).getPropertyValue(name) !== 'mine'),
      ).to.deep.equal([]);
    });

    it('leaves the canvas alone with controls="none"', async () => {
      const element = await open('controls="none"');
      for (const name of ['scoreboard', 'overlay', 'panel', 'pad', 'caption'])
        expect(part(element, name), name).to.equal(null);
      expect(part(element, 'canvas').getBoundingClientRect().height).to.be.closeTo(
        element.getBoundingClientRect().height,
        1,
      );
      await playOut(element, finish);
    });
  },
);

describeTwoGames('keeps the common contract', ({ open, play, finish }) => {
  it('pauses and resumes, by method and by a move', async () => {
    const element = await open();
    const heard = listen(element);
    element.start();
    element.pause();
    element.pause();
    expect(element.matches(':state(paused)')).to.equal(true);
    element.resume();
    element.pause();
    play(element);
    expect(heard.types().slice(0, 6)).to.deep.equal([
      'game-start',
      'game-pause',
      'game-resume',
      'game-pause',
      'game-resume',
      'game-action',
    ]);
  });

  it('starts by itself with autostart', async () => {
    expect((await open('autostart')).status).to.equal('playing');
    expect((await open('autostart="false"')).status).to.equal('ready');
  });

  it('delivers a pending end before a reset', async () => {
    const element = await open();
    const heard = listen(document);
    await finish(element);
    element.reset();
    expect(heard.of('game-over')).to.have.length(1);
    expect(element.status).to.equal('ready');
  });

  it('delivers a pending end to the document when it is removed', async () => {
    const element = await open();
    const heard = listen(document);
    await finish(element);
    element.remove();
    expect(heard.of('game-over')).to.have.length(1);
  });

  it("shows the host's own screens in place of the built-in ones", async () => {
    const element = await open('', '<p slot="start">Go</p><p slot="over">Done</p>');
    const shown = () =>
      [...element.children, part(element, 'card')]
        .filter((node) => node?.getClientRects().length)
        .map((node) => node.textContent);
    expect(shown()).to.deep.equal(['Go']);
    await playOut(element, finish);
    expect(shown()).to.deep.equal(['Done']);
  });

  it("backs the host's screens with the surface, unless the host styles them", async () => {
    const element = await open('', '<div slot="start">Go</div><div slot="start" style="background: red">Now</div>');
    const backgrounds = [...element.children].map((node) => getComputedStyle(node).backgroundColor);
    expect(backgrounds).to.deep.equal([getComputedStyle(part(element, 'frame')).backgroundColor, 'rgb(255, 0, 0)']);
  });
});

describe('options that are checked together', () => {
  it('do not depend on the order in which they are set', async () => {
    const element = await mount('<bounce-box></bounce-box>');
    const heard = listen(element);
    element.balls = 2000;
    element.radius = 2;
    await element.updateComplete;
    expect([element.state.x.length, heard.of('game-error')]).to.deep.equal([2000, []]);
  });

  it('all revert when they conflict', async () => {
    const element = await mount('<bounce-box></bounce-box>');
    const heard = listen(element);
    Object.assign(element, { balls: 2000, radius: 30 });
    await element.updateComplete;
    expect([element.balls, element.radius, heard.of('game-error').length]).to.deep.equal([1, 20, 1]);
  });
});

describe('a game that the bot finishes', () => {
  it('fires autoplay-over alone, shows no outcome, and is followed by another', async () => {
    const heard = listen(document);
    const element = await mount('<dice-craps autoplay rounds="1" rolls="3-4"></dice-craps>');
    await hurryUntil(() => heard.events.length > 0);
    expect(element.matches(':state(win), :state(over)')).to.equal(false);
    await hurryUntil(() => heard.events.length > 1);
    expect(heard.types()).to.deep.equal(['autoplay-over', 'autoplay-over']);
    expect(heard.of('autoplay-over')[0]).to.include({ outcome: 'win' }).and.not.have.property('record');
  });
});
