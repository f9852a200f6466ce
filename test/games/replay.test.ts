import { expect } from '@open-wc/testing';
import { RecordError } from '../../src/logic/index.js';
import { control, listen, mount, nameOf, part, until } from '../support/elements.js';
import { describeEachGame, describeTwoGames, playOut } from '../support/games.js';
import { hurryUntil } from '../support/hurry.js';
import { click, pastTheEndGuard, press } from '../support/input.js';

describeEachGame('loads and watches records', ({ tag, open, play, finish, clocked }) => {
  it('continues a game from its record', async () => {
    const source = await open();
    play(source);
    source.pause();
    const { record, state } = source;
    source.reset();
    source.load(JSON.parse(JSON.stringify(record)));
    expect([source.state, source.record, source.status]).to.deep.equal([state, record, clocked ? 'paused' : 'playing']);
    const heard = listen(source);
    await playOut(source, finish);
    expect(heard.of('game-over')[0].record.actions[0]).to.deep.equal(record.actions[0]);
  });

  it('offers a replay that can be paused, hurried, scrubbed and closed', async () => {
    const element = await open();
    play(element);
    await hurryUntil(() => !clocked || element.record.ticks > 60 || element.result);
    if (!element.result) await finish(element);
    await playOut(element, () => {});
    const { result, state } = element;
    const heard = listen(element);
    await pastTheEndGuard();
    await click(control(element, 'Watch replay'));
    await until(() => part(element, 'replay'));
    expect(element.matches(':state(replay)')).to.equal(true);
    expect(() => element.act('drop')).to.throw('replay');

    control(element, 'Replay position').focus();
    element.pause();
    await press('End');
    expect(element.state).to.deep.equal(state);
    await press('Home');
    expect([element.status, element.record.actions]).to.deep.equal(['paused', []]);
    await click(control(element, /^Speed/));
    expect(nameOf(control(element, /^Speed/))).to.equal('Speed 2×');
    await click(control(element, 'Play'));
    await hurryUntil(() => element.status === 'over');
    expect(element.result).to.deep.equal(result);
    expect(element.matches(`:state(${result.outcome})`)).to.equal(false);

    await click(control(element, 'Close'));
    expect(element.matches(`:state(over):state(${result.outcome})`)).to.equal(true);
    expect(heard.events).to.deep.equal([]);
  });

  it("watches another element's record, under that record's options", async () => {
    const source = await open();
    await playOut(source, finish);
    const { record, result } = source;
    source.remove();
    const element = await mount(`<${tag}></${tag}>`);
    element.watch(record);
    await hurryUntil(() => element.status === 'over');
    expect(element.result).to.deep.equal(result);
  });
});

describeTwoGames('loads and watches records', ({ open, finish }) => {
  it('fires nothing for a finished record, and keeps its game for a bad one', async () => {
    const element = await open();
    await playOut(element, finish);
    const { record, result } = element;
    element.reset();
    const heard = listen(element);
    element.load(record);
    for (const method of ['load', 'watch']) {
      for (const bad of [null, { ...record, game: 'other' }, { ...record, actions: [[0, 'dance']] }])
        expect(() => element[method](bad)).to.throw(RecordError);
    }
    expect([element.status, element.result, heard.events]).to.deep.equal(['over', result, []]);
  });
});
