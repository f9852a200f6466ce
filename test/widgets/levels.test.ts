import { expect, fixture } from '@open-wc/testing';
import '../../src/index.js';
import { verify } from '../../src/logic/index.js';
import { boardWith } from '../logic/stone-match/boards.js';
import '../support/count-up.js';
import { playOut } from '../support/describe-game.js';
import { control, frames, listen, mount, nameOf, part, until } from '../support/elements.js';
import { click, pastTheEndGuard, press } from '../support/input.js';
import { openMenu } from '../support/menu.js';
import { withProperty } from '../support/spies.js';

const level = (goal, attributes = '') => `<arcade-level goal="${goal}" ${attributes}>Reach ${goal}</arcade-level>`;
const THREE = level(2, 'label="One"') + level(4) + level(8);

async function open(levels = THREE, attributes = '', game = '<count-up time-limit="0"></count-up>') {
  const widget = await mount(`<arcade-levels ${attributes}>${game}${levels}</arcade-levels>`);
  return { widget, game: widget.firstElementChild };
}

const stops = (widget) => [...widget.shadowRoot.querySelectorAll('[part~=level]')].map(nameOf);
const inSlot = (game, slot) => game.querySelector(`[slot=${slot}]`)?.shadowRoot.firstElementChild;

async function win({ widget, game }) {
  await playOut(game, () => {
    while (!game.result) game.act('add');
  });
  await widget.updateComplete;
  await frames();
}

/** The page as it is after a reload. */
async function reopen({ widget }, levels, attributes = 'persist="k"') {
  widget.remove();
  return open(levels, attributes);
}

describe('<arcade-levels>', () => {
  beforeEach(() => localStorage.clear());

  it('takes its reward and its texts from attributes, as text, and holds no reward until it is won', async () => {
    const page = await open('<arcade-level goal="2" text="Reach <b>two"></arcade-level>', 'reward="Code <A&amp;B>"');
    const { widget } = page;
    expect(nameOf(part(widget, 'heading'))).to.include('Reach <b>two');
    expect(widget.shadowRoot.textContent).not.to.include('Code');
    await win(page);
    expect([nameOf(part(widget, 'complete')), part(widget, 'complete').checkVisibility()]).to.eql(['Code <A&B>', true]);
  });

  it('opens at the first level, with its text, and the others locked', async () => {
    const { widget, game } = await open();
    expect([widget.level, game.goal]).to.deep.equal([1, 2]);
    expect(stops(widget)).to.deep.equal(['Level 1: One', 'Level 2, locked', 'Level 3, locked']);
    expect([...widget.querySelectorAll('arcade-level')].map((each) => each.checkVisibility())).to.deep.equal([
      true,
      false,
      false,
    ]);
    expect(nameOf(inSlot(game, 'stat'))).to.match(/^Level ?1\/3$/);
    await click(control(widget, 'Level 2, locked'));
    expect(widget.level).to.equal(1);
    expect(localStorage).to.have.length(0);
    await expect(widget).to.be.accessible();
  });

  it('announces a new level with its instruction', async () => {
    const page = await open(level(2) + level(4, 'label="Two" text="Add twice."'));
    const said = () => nameOf(page.widget.shadowRoot.querySelector('[role=status]'));
    await win(page);
    expect(said()).to.equal('');
    page.widget.next();
    await page.widget.updateComplete;
    expect(said()).to.equal('Level 2: Two. Add twice. Reach 4');
    await openMenu(page.game);
    expect(nameOf(inSlot(page.game, 'help'))).to.equal('Add twice. Reach 4');
    expect(page.game.querySelector('[slot=help]').assignedSlot.closest('[part=menu]')).to.exist;
  });

  it('keeps the map at one height, and the current level in view on it', async () => {
    const { widget: short } = await open();
    const page = await open(Array.from({ length: 30 }, (_, index) => level(index + 1)).join(''), 'style="width:320px"');
    const { widget } = page;
    expect(part(widget, 'map').offsetHeight).to.equal(part(short, 'map').offsetHeight);
    short.remove();
    await frames();
    for (let won = 0; won < 7; won++) {
      await win(page);
      widget.next();
    }
    const middle = (node) => node.getBoundingClientRect().left + node.offsetWidth / 2;
    await until(() => Math.abs(middle(control(widget, 'Level 8')) - middle(part(widget, 'place'))) < 2);
  });

  it('covers what scrolls under Next level', async () => {
    const page = await open();
    await win(page);
    const insert = page.game.querySelector('[data-primary]');
    expect(getComputedStyle(insert).backgroundColor).to.equal(
      getComputedStyle(part(page.game, 'card')).backgroundColor,
    );
  });

  it('offers Next level after a win, to the mouse and to Enter, and tells the page', async () => {
    const page = await open();
    const { widget, game } = page;
    const heard = listen(widget, 'level-complete', 'levels-complete');
    await win(page);
    expect(control(game, 'Play again').matches('[part~=primary]')).to.be.false;
    await pastTheEndGuard();
    await click(inSlot(game, 'extra'));
    expect([widget.level, game.goal, game.status, inSlot(game, 'extra')]).to.deep.equal([2, 4, 'ready', undefined]);
    await win(page);
    await press('Enter');
    expect(widget.level, 'a key left over from the game').to.equal(2);
    await pastTheEndGuard();
    await press('Enter');
    expect(widget.matches(':state(complete)')).to.be.false;
    await win(page);
    expect(heard.of('level-complete').map(({ level, label, stars }) => [level, label, stars])).to.deep.equal([
      [1, 'One', 1],
      [2, '', 1],
      [3, '', 1],
    ]);
    expect(heard.of('levels-complete')).to.deep.equal([{ game: 'count-up', stars: 3 }]);
    expect([widget.matches(':state(complete)'), part(widget, 'complete').checkVisibility()]).to.deep.equal([
      true,
      true,
    ]);
    game.reset();
    await win(page);
    expect(heard.of('levels-complete')).to.have.length(1);
  });

  it('opens nothing after a loss', async () => {
    const { widget, game } = await open(level(2, 'time-limit="0.05"') + level(4));
    await playOut(game, () => game.start());
    await widget.updateComplete;
    expect([game.result.outcome, inSlot(game, 'extra'), stops(widget)[1]]).to.deep.equal([
      'lose',
      undefined,
      'Level 2, locked',
    ]);
  });

  it('plays a level by its own rules or not at all, whatever a dealer deals', async () => {
    const { widget, game } = await open(level(900) + level(4));
    const heard = listen(widget);
    const alert = () => game.shadowRoot.querySelector('[role=alert]')?.textContent;
    for (const [options, clash] of [
      [{ goal: 2 }, 'Level 1 has goal=900, but the dealer or score server gives goal=2'],
      [{ goal: 900, timeLimit: 5 }, 'Level 1 has time-limit=0, but the dealer or score server gives time-limit=5'],
    ]) {
      game.dealer = () => ({ options });
      game.start();
      await until(() => alert() === clash);
      expect([game.status, heard.of('game-error').at(-1).message]).to.deep.equal(['ready', clash]);
    }
    game.dealer = () => ({ seed: 'dealt', options: { goal: '900' } });
    game.start();
    await until(() => game.record.seed === 'dealt');
  });

  it("refuses a dealer's seed for a level that has its own", async () => {
    const { widget, game } = await open(level(2, 'seed="puzzle"'));
    const heard = listen(widget);
    game.dealer = () => ({ seed: 'other' });
    game.start();
    await until(() => heard.of('game-error').length);
    expect([game.status, heard.of('game-error')[0].message]).to.match(/^ready,Level 1 has seed="puzzle"/);
  });

  it('passes no level for a win under other rules', async () => {
    const page = await open(level(900) + level(4));
    const heard = listen(page.widget, 'level-complete');
    page.game.load({ ...page.game.record, options: { goal: 2 } });
    await win(page);
    expect([heard.of('level-complete'), stops(page.widget)[1]]).to.deep.equal([[], 'Level 2, locked']);
    expect(heard.of('game-error')[0].message).to.equal('Level 1 has goal=900, but the game that was won had goal=2');
  });

  it('keeps progress without persist where the tries that won it are kept', async () => {
    const visit = () => open(THREE, '', '<count-up tries="2"></count-up>');
    const page = await visit();
    await win(page);
    page.widget.next();
    page.game.act('add');
    page.widget.remove();
    const { widget, game } = await visit();
    expect([widget.level, game.score]).to.deep.equal([2, 2]);
  });

  it('keeps progress for the visit while storage is full', async () => {
    const value = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    await withProperty(Storage.prototype, 'setItem', { value }, async () => {
      const page = await open(THREE, 'persist="full"');
      await win(page);
      page.widget.next();
      expect((await reopen(page, THREE, 'persist="full"')).widget.level).to.equal(2);
    });
  });

  it('gives the game its own attributes back where a level sets none, and when it lets the game go', async () => {
    const page = await open(level(2, 'seed="own"') + level(4), '', '<count-up seed="base"></count-up>');
    await win(page);
    page.widget.next();
    expect(page.game.seed).to.equal('base');
    page.widget.remove();
    await frames();
    expect(page.game.outerHTML).to.equal('<count-up seed="base"></count-up>');
  });

  for (const attributes of ['', 'persist="k"']) {
    it(`keeps a game that is left for another level ${attributes}`, async () => {
      const page = await open(THREE, attributes);
      await win(page);
      page.widget.next();
      page.game.act('add');
      await click(control(page.widget, /^Level 1/));
      expect([page.game.goal, page.game.score]).to.deep.equal([2, 0]);
      await click(control(page.widget, /^Level 2/));
      expect([page.game.goal, page.game.score]).to.deep.equal([4, 2]);
    });
  }

  it('comes back to the level and the game that were left', async () => {
    const page = await open(THREE, 'persist="k"');
    await win(page);
    page.widget.next();
    page.game.act('add');
    const { widget, game } = await reopen(page, THREE);
    expect([widget.level, game.score]).to.deep.equal([2, 2]);
  });

  it('keeps progress with its level when levels are added, reordered, retuned or renamed', async () => {
    let page = await open(level(2, 'label="A"') + level(4) + level(6, 'id="c"') + level(8), 'persist="k"');
    for (let count = 0; count < 3; count++) {
      await win(page);
      page.widget.next();
    }
    page = await reopen(
      page,
      level(20) + level(22) + level(10, 'id="c"') + level(8) + level(4, 'label="B"') + level(12, 'label="A"'),
    );
    expect(stops(page.widget)).to.deep.equal([
      'Level 1',
      'Level 2, locked',
      'Level 3, won',
      'Level 4',
      'Level 5: B, won',
      'Level 6: A, won',
    ]);
    expect(page.widget.level).to.equal(4);
  });

  it('tells two equal levels apart', async () => {
    const page = await open(level(2) + level(2));
    await win(page);
    page.widget.next();
    await page.widget.updateComplete;
    expect([page.game.status, ...stops(page.widget)]).to.deep.equal(['ready', 'Level 1, won', 'Level 2']);
  });

  it('credits a win to its own level when the visitor moves on during the closing show', async () => {
    const stones = (goals) => `<arcade-level goals="${goals}" stars="1 2"></arcade-level>`;
    const position = boardWith({ 'a8 b8 d8': '5' });
    const { widget, game } = await open(
      stones('stone-5 2') + stones('stone-5 3'),
      '',
      `<stone-match rules="quest" position="${position}"></stone-match>`,
    );
    const heard = listen(widget, 'level-complete');
    await playOut(game, () => game.act('c8-d8'));
    widget.next();
    game.act('c8-d8');
    control(widget, /^Level 1/).click();
    await widget.updateComplete;
    expect([widget.level, ...stops(widget)]).to.deep.equal([1, 'Level 1, 3 stars', 'Level 2, 3 stars']);
    const { record, score } = heard.of('level-complete')[1];
    expect(verify(record, { rules: 'quest', position, goals: 'stone-5 3', stars: '1 2' }).score).to.equal(score);
  });

  it('finds its game by for, or before it, or around it', async () => {
    const levels = (goal, attributes = '') => `<arcade-levels ${attributes}>${level(goal)}</arcade-levels>`;
    const page = await mount(
      `<div>${levels(10, 'for="last"')}<p><count-up></count-up></p>${levels(20)}<count-up>${levels(30, 'slot="extra"')}</count-up><count-up id="last"></count-up></div>`,
    );
    expect([...page.querySelectorAll('count-up')].map(({ goal }) => goal)).to.deep.equal([20, 30, 10]);
  });

  it('waits for a game inside it that is defined later, and leaves an earlier one alone', async () => {
    const page = await fixture(
      `<div><count-up></count-up><arcade-levels><late-game></late-game>${level(40)}</arcade-levels></div>`,
    );
    await frames();
    expect(page.firstChild.goal).to.equal(6);
    customElements.define('late-game', class extends customElements.get('count-up') {});
    await until(() => page.querySelector('late-game').goal === 40);
  });

  it('follows the levels, the language and the theme as they change, and shows labels as text', async () => {
    const { widget, game } = await open(level(2, 'label="<b>"'));
    const background = () => getComputedStyle(part(widget, 'map')).backgroundColor;
    const light = background();
    widget.insertAdjacentHTML('beforeend', level(4));
    widget.querySelector('arcade-level').setAttribute('goal', '14');
    widget.lang = 'zh';
    game.setAttribute('theme', 'dark');
    await frames();
    expect([game.goal, ...stops(widget)]).to.deep.equal([14, '第 1 关：<b>', '第 2 关，未解锁']);
    expect(background()).to.not.equal(light);
    expect(background()).to.equal(getComputedStyle(part(game, 'frame')).backgroundColor);
  });

  it('names an attribute that the game does not take, and fits 240 px', async () => {
    const heard = listen(document.body);
    const page = await mount(
      `<div style="width: 240px"><arcade-levels><count-up></count-up>${level(2, 'gaol="3" class="a" data-b')}${level(4).repeat(20)}</arcade-levels></div>`,
    );
    expect(heard.of('game-error').map(({ message }) => message)).to.deep.equal([
      'Level 1 has "gaol", which <count-up> does not take',
    ]);
    expect(page.scrollWidth).to.equal(240);
  });
});
