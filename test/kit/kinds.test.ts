import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { defineGame } from '../../src/kit/index.js';
import { choice, defineRules } from '../../src/kit/rules/index.js';
import { KINDS } from '../../src/session/kinds.js';
import { describeKit } from '../support/count-up.js';
import { playOut } from '../support/describe-game.js';
import { frames, listen, mount, until } from '../support/elements.js';

afterEach(() => localStorage.clear());

const savedGames = () => JSON.parse(localStorage.getItem('arcade-elements:count-up:k') ?? '{}').games?.length ?? 0;

describeKit('has one kind for each game', ({ open, finish }) => {
  const becomes = {
    own: () => undefined,
    practice: (element) => element.practice(),
    async dealt(element) {
      element.dealer = () => ({ ticket: 't' });
      element.start();
      await until(() => element.kind === 'dealt');
    },
  };

  for (const [kind, become] of Object.entries(becomes))
    it(`counts, saves and posts a game that is ${kind} as the table says`, async () => {
      const element = await open('persist="k" tries="2"');
      const heard = listen(element);
      await become(element);
      await playOut(element, finish);
      const [ending] = heard.of('game-over');
      const { isCounted, isSaved, isPosted } = KINDS[element.kind];
      expect([element.kind, !!ending, element.triesLeft === 1, savedGames() === 1, !!ending?.deal]).to.deep.equal([
        kind,
        isCounted,
        isCounted,
        isSaved,
        isPosted,
      ]);
    });

  it('tells of each change of game or status with game-change, and of nothing else', async () => {
    const element = await open();
    const heard = listen(element, 'game-change');
    const steps = [
      () => (element.dealer = () => ({})),
      () => (element.dealer = () => ({})),
      () => (element.dealer = null),
      () => element.act('add'),
      () => (element.theme = 'dark'),
      () => element.watch(element.record),
      () => element.practice(),
    ];
    for (const step of steps) {
      step();
      await element.updateComplete;
    }
    expect(heard.of('game-change').map(({ kind, status }) => `${kind} ${status}`)).to.deep.equal([
      'sample ready',
      'own ready',
      'own playing',
      'replay playing',
      'practice ready',
    ]);
  });
});

describeKit('takes layers of options', ({ open }) => {
  it('in the stated order, whichever is set first, and leaves the page’s own as they were', async () => {
    const element = await open('goal="4"');
    const goals = [];
    for (const [name, options] of [
      ['link', { goal: 8 }],
      ['level', { goal: '6', theme: 'dark' }],
      ['server', { goal: null }],
      ['link', null],
      ['level', null],
    ]) {
      element.setLayer(name, options);
      goals.push(element.record.options.goal);
    }
    expect([goals, element.theme, element.getAttribute('goal')]).to.deep.equal([[8, 8, 8, 6, 4], 'auto', '4']);
  });

  it('with what the page sets meanwhile kept underneath', async () => {
    const element = await open();
    const [own, servers] = [() => ({}), () => ({})];
    element.setLayer('server', { goal: 8, dealer: servers });
    Object.assign(element, { goal: 6, dealer: own });
    expect([element.goal, element.dealer]).to.deep.equal([8, servers]);
    element.setLayer('server', null);
    expect([element.goal, element.dealer]).to.deep.equal([6, own]);
  });

  it('without disturbing a game that they agree with, or that is only previewed', async () => {
    const element = await open('goal="8" seed="own"');
    element.act('add');
    element.setLayer('level', { goal: 8 });
    element.setLayer('link', { theme: 'dark' });
    const { rules, settings, given } = element.previewLayer('level', { goal: 6 });
    expect([rules.goal, settings.theme, given]).to.deep.equal([6, 'auto', ['goal', 'seed']]);
    expect(element.record.actions).to.have.length(1);
    expect(() => element.setLayer('mine', {})).to.throw(TypeError, 'level, link, server');
  });
});

it('an author’s option named kind keeps its meaning, and widgets still know the game', async () => {
  const rules = defineRules({
    name: 'kind-game',
    options: { kind: choice(['plain', 'fancy']) },
    create: () => ({}),
    act: () => undefined,
  });
  defineGame({ rules, createView: () => ({ paint() {} }) });
  const levels = await mount(
    '<arcade-levels><kind-game></kind-game><arcade-level kind="fancy"></arcade-level></arcade-levels>',
  );
  const game = levels.firstElementChild;
  game.act('go');
  levels.shadowRoot.querySelector('[part~=level]').click();
  await frames();
  expect([game.kind, game.record.actions.length]).to.deep.equal(['fancy', 1]);
});
