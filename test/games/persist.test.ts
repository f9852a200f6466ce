import { expect } from '@open-wc/testing';
import { control, frames, mount, nameOf, part } from '../support/elements.js';
import { describeEachGame, describeTwoGames, playOut } from '../support/games.js';
import { hurryUntil } from '../support/hurry.js';
import { click } from '../support/input.js';

afterEach(() => localStorage.clear());

const stored = (tag) => JSON.parse(localStorage.getItem(`arcade-elements:${tag}:key`));
const unfinished = (tag) => stored(tag).games.flatMap(({ over, record }) => (over ? [] : [record]));

/** Plays a move and leaves, as a reload would. */
async function leaveUnfinished({ tag, open, play }) {
  const element = await open('persist="key"');
  play(element);
  window.dispatchEvent(new Event('pagehide'));
  const { record } = element;
  expect(unfinished(tag)).to.deep.equal([record]);
  element.remove();
  await frames();
  return record;
}

describeEachGame('with persist', ({ tag, open, play, finish }) => {
  it('brings the unfinished game back paused, and forgets it once it ends', async () => {
    const record = await leaveUnfinished({ tag, open, play });
    const element = await open('persist="key" autostart');
    expect([element.status, element.record]).to.deep.equal(['paused', record]);
    await click(control(element, 'Resume'));
    await playOut(element, finish);
    expect(unfinished(tag)).to.deep.equal([]);
    const isRanked = !['wuzifei-board', 'four-in-a-row'].includes(tag);
    const [table, value] = tag === 'lights-out' ? ['lowest', element.state.moves] : ['best', element.score];
    expect(Object.values(stored(tag)[table])).to.deep.equal(isRanked ? [value] : []);
    expect(nameOf(part(element, 'card')).includes('Best')).to.equal(isRanked);
    expect((await open('persist="key"')).status).to.equal('ready');
  });
});

describeTwoGames('with persist', ({ tag, open, play, finish, option }) => {
  it('stores nothing without it, or for the bot', async () => {
    const element = await open();
    await playOut(element, finish);
    element.remove();
    const bot = await open('persist="key" autoplay');
    await hurryUntil(() => bot.record.actions.length > 0);
    bot.pause();
    window.dispatchEvent(new Event('pagehide'));
    expect(localStorage).to.have.length(0);
  });

  it('leaves a saved game alone under other options or another seed', async () => {
    const record = await leaveUnfinished({ tag, open, play });
    expect((await open(`persist="key" ${option.attribute}="${option.good}"`)).status).to.equal('ready');
    expect((await open('persist="key" seed="other"')).status).to.equal('ready');
    expect(unfinished(tag)).to.deep.equal([record]);
  });
});

describe('the golden store', () => {
  it('opens whole', async () => {
    const { name, store } = await (await fetch('/test/golden/store.json')).json();
    localStorage.setItem(name, JSON.stringify(store));
    const element = await mount('<dice-craps persist="golden" rounds="1" sound></dice-craps>');
    expect([element.status, element.record]).to.deep.equal(['paused', store.saved]);
    expect(control(element, 'Mute').getAttribute('aria-pressed')).to.equal('true');
    await playOut(element, () => {
      while (!element.result) element.act('roll');
    });
    expect(nameOf(part(element, 'card'))).to.match(/Best ?150/);
  });
});
