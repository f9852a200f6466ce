import { expect } from '@open-wc/testing';
import { control, frames, mount, nameOf, part, picture, spoken, until } from '../../support/elements.js';
import { hurryUntil } from '../../support/hurry.js';
import { click, press } from '../../support/input.js';
import { actionsOf, started } from './support.js';

const figure = (well, label) =>
  [...part(well, 'figures').querySelectorAll('dt')].find((term) => nameOf(term) === label)?.nextElementSibling
    .textContent;

describe('<tetris-well> for a serious player', () => {
  beforeEach(() => localStorage.clear());

  it('lets the visitor pick the opponent only where the host has not', async () => {
    expect(control(await mount('<tetris-well rules="versus" opponent="3"></tetris-well>'), 'Rival')).to.be.undefined;
    const well = await mount('<tetris-well rules="versus" persist="k"></tetris-well>');
    Object.assign(control(well, 'Rival'), { value: '5' }).dispatchEvent(new Event('change'));
    expect([well.opponent, well.record.options.opponent, well.status]).to.deep.equal([5, 5, 'ready']);
    expect((await mount('<tetris-well rules="versus" persist="k"></tetris-well>')).opponent).to.equal(5);
    expect((await mount('<tetris-well rules="modern" persist="k"></tetris-well>')).opponent).to.be.null;
  });

  it("says what the computer sends, and fires no event for the computer's own moves", async () => {
    const { well, log } = await started('rules="versus" opponent="5"');
    await hurryUntil(() => well.state.incoming);
    await until(() => /\d+ lines? coming/.test(spoken(well)));
    expect(log.types()).to.deep.equal(['game-start']);
  });

  it('makes a half turn with A', async () => {
    const { well } = await started('rules="modern" queue="T"');
    await press('KeyA');
    expect([actionsOf(well), well.state.piece.rotation]).to.deep.equal([['flip'], 2]);
  });

  it('counts the presses beyond the fewest as faults', async () => {
    const { well } = await started('rules="modern" queue="OOTT"');
    const faultsAfter = async (...keys) => {
      await press(...keys, 'Space');
      await frames();
      return figure(well, 'Faults');
    };
    expect(await faultsAfter('ArrowLeft', 'ArrowLeft')).to.equal('0');
    // One held key would have reached the wall.
    expect(await faultsAfter('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight')).to.equal('3');
    expect(await faultsAfter('KeyX', 'KeyX', 'KeyX')).to.equal('5');
    expect(await faultsAfter('KeyA')).to.equal('5');
  });

  it('shows no count of faults for a game whose presses it has not seen', async () => {
    const race = 'rules="modern" lines="2" board="###....###/###....###" queue="II" persist="k"';
    const { well } = await started(race);
    await press('ArrowLeft', 'ArrowRight', 'Space');
    await until(() => figure(well, 'Faults') === '2');
    well.pause();
    well.remove();

    const restored = await mount(`<tetris-well seed="test" style="width: 340px" ${race}></tetris-well>`);
    expect([restored.state.lines, figure(restored, 'Faults')]).to.deep.equal([1, undefined]);
    restored.act('drop');
    await until(() => part(restored, 'summary'));
    expect([...part(restored, 'summary').querySelectorAll('dt')].map(nameOf)).not.to.include('Faults');
    const { record } = restored;
    restored.start();
    await until(() => figure(restored, 'Faults') === '0');
    restored.watch(record);
    await until(() => figure(restored, 'Faults') === undefined);
  });

  it('leads the end of a race with its time, and runs the next against it', async () => {
    const race = 'rules="modern" lines="2" board="###....###/###....###" queue="II" persist="k"';
    const { well } = await started(race);
    await hurryUntil(() => well.state.seconds > 4);
    await press('Space', 'Space');
    await until(() => part(well, 'summary'));
    const best = well.result.stats.seconds;
    const lines = [...part(well, 'card').querySelectorAll('.title, .title + p, dt, dd')].map(nameOf);
    expect(lines.slice(0, 4)).to.deep.equal(['You win', 'You cleared all the lines.', 'Time', `0:0${best.toFixed(2)}`]);
    well.remove();

    const { well: again } = await started(race);
    await press('Space');
    await until(() => figure(again, 'Vs best'));
    expect(Number(figure(again, 'Vs best'))).to.be.closeTo(again.record.actions[0][0] / 60 - best / 2, 0.06);
  });

  it('has three palettes, of which the visitor may choose', async () => {
    const well = await mount('<tetris-well rules="modern" seed="1"></tetris-well>');
    const pictures = new Set([picture(well)]);
    await click(control(well, 'Menu'));
    for (const value of ['familiar', 'patterns']) {
      Object.assign(control(well, 'Colours'), { value }).dispatchEvent(new Event('change'));
      await until(() => !pictures.has(picture(well)));
      pictures.add(picture(well));
      expect(well.palette).to.equal(value);
    }
  });
});
