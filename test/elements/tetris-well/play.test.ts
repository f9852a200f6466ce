import { expect } from '@open-wc/testing';
import { verify } from '../../../src/logic/index.js';
import { planPiece } from '../../../src/logic/tetris-well/index.js';
import { focusedName, frames, listen, mount, nameOf, part, picture, spoken, until } from '../../support/elements.js';
import { hurryUntil } from '../../support/hurry.js';
import { itInChromium, press, withReducedMotion } from '../../support/input.js';
import { started } from './support.js';

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', cw: 'KeyX', ccw: 'KeyZ', hold: 'KeyC', drop: 'Space' };
const SHAFT = Array(4).fill('#########.').join('/');

const sizeOf = (node) => [node.offsetWidth, node.offsetHeight];
const textOf = (well, name) => nameOf(part(well, name));

describe('<tetris-well> in play', () => {
  it('shows the score that wins', async () => {
    const well = await mount('<tetris-well target="1200"></tetris-well>');
    expect(part(well, 'stat').querySelector('dd').textContent).to.equal('0/1,200');
  });

  for (const [attributes, challenge] of [
    ['rules="modern" lines="40"', 'Clear 40 lines.'],
    ['time-limit="2:00"', 'Score as much as you can. You have 2 minutes.'],
    ['lines="1" time-limit="90"', 'Clear 1 line. You have 90 seconds.'],
  ]) {
    it(`states the challenge of ${attributes}`, async () => {
      expect(textOf(await mount(`<tetris-well ${attributes}></tetris-well>`), 'card')).to.include(challenge);
    });
  }

  it('is lost under classic rules by dropping every piece, and keeps its size', async () => {
    const { well, log } = await started();
    const sizes = () => [sizeOf(well), sizeOf(part(well, 'canvas'))];
    const before = sizes();
    while (!well.result) {
      await press('Enter');
      expect(sizes()).to.deep.equal(before);
    }
    await until(() => part(well, 'summary'));
    expect(log.of('game-over')).to.have.length(1);
    expect(log.of('game-over')[0]).to.include({ outcome: 'lose', reason: 'top-out' });
    expect(textOf(well, 'card')).to.include('The stack reached the top.');
    expect(sizes()).to.deep.equal(before);
  });

  it('wins a modern sprint by keys, with a record that verifies and the pace on the end screen', async () => {
    const { well, log } = await started('rules="modern" lines="2" das="1000"');
    const before = sizeOf(part(well, 'canvas'));
    while (!well.result) await press(KEYS[planPiece(well.state)[0]]);
    await until(() => part(well, 'summary'));
    const [{ record, ...result }] = log.of('game-over');
    expect(result).to.include({ outcome: 'win', reason: 'lines' });
    expect(verify(record, { rules: 'modern', lines: 2, seed: 'test' })).to.deep.equal(result);
    expect(log.of('line-clear').reduce((sum, { lines }) => sum + lines, 0)).to.equal(result.stats.lines);
    expect(textOf(well, 'card')).to.match(/^You win/);
    expect(textOf(well, 'summary')).to.match(/^Time ?\d:\d\d\.\d\d ?Pieces\/s ?\d+\.\d\d ?Faults ?\d+ ?Score ?[\d,]+$/);
    expect(sizeOf(part(well, 'canvas'))).to.deep.equal(before);
  });

  it('counts a time limit down to the end', async () => {
    const { well, log } = await started('time-limit="1"');
    await until(() => log.of('game-over').length);
    await frames();
    expect(log.of('game-over')[0]).to.include({ outcome: 'end', reason: 'time' });
    expect(textOf(well, 'scoreboard')).to.match(/Time ?0:00/);
  });

  const toShaft = 'cw right right right right drop';
  const callouts = [
    ['Quad', `board="#........./${SHAFT}" queue="I"`, toShaft],
    ['Back-to-back Quad Combo ×1 Perfect clear', `board="${SHAFT}/${SHAFT}" queue="II"`, `${toShaft} ${toShaft}`],
    ['T-spin Double', 'board="#........./...#######/#.########" piece="T 1 1 0"', 'cw drop'],
    ['Mini T-spin', 'board=".########." piece="T 0 0 1"', 'cw drop'],
  ];
  for (const [name, puzzle, actions] of callouts) {
    it(`calls out and announces "${name}"`, async () => {
      const well = await mount(`<tetris-well rules="modern" ${puzzle}></tetris-well>`);
      for (const action of actions.split(' ')) well.act(action);
      await well.updateComplete;
      expect(textOf(well, 'callout')).to.equal(name);
      await until(() => spoken(well).replaceAll('.', '').includes(name));
    });
  }

  it('fires level-up after the line-clear that earned it', async () => {
    const well = await mount('<tetris-well columns="4" queue="IIIII"></tetris-well>');
    const log = listen(well, 'line-clear', 'level-up');
    for (let piece = 0; piece < 5; piece++) well.act('drop');
    await well.updateComplete;
    expect(log.types().slice(-3)).to.deep.equal(['line-clear', 'level-up', 'game-score']);
    expect(log.of('level-up')).to.deep.equal([{ game: 'tetris-well', level: 2 }]);
    expect(textOf(well, 'callout')).to.include('Level 2');
  });

  it('names the held and the next pieces, and lets a paused well be read cell by cell', async () => {
    const { well } = await started('rules="modern" rows="8" board="#........." queue="TIOLJSZ"');
    await press('KeyC', 'KeyP');
    expect([...well.shadowRoot.querySelectorAll('[part=tray]')].map(nameOf)).to.include.members([
      'Hold T',
      'Next O, L, J, S, Z',
    ]);
    const names = [...well.shadowRoot.querySelectorAll('[role=gridcell]')].map(nameOf);
    expect(names.filter((name) => name === 'I piece')).to.have.length(4);
    await press(...Array(7).fill('ArrowDown'));
    expect(focusedName(well)).to.equal('Brick');
    await press('ArrowRight');
    expect(focusedName(well)).to.equal('Empty');
  });

  for (const rules of ['classic', 'modern']) {
    it(`wins by itself under ${rules} rules with autoplay`, async () => {
      const well = await mount(
        `<tetris-well autoplay seed="test" rules="${rules}" columns="6" lines="2"></tetris-well>`,
      );
      const log = listen(well, 'line-clear');
      await hurryUntil(() => log.events.length);
      expect(log.types()).to.deep.equal(['autoplay-over']);
      expect(log.events[0].detail.outcome).to.equal('win');
      expect(log.events[0].detail.stats.piecesPerSecond).to.be.below(6);
    });
  }
});

describe("<tetris-well>'s picture", () => {
  it('draws the ghost unless it is off, and follows the colours', async () => {
    const well = await mount('<tetris-well queue="T" board="#..."></tetris-well>');
    const pictures = [picture(well)];
    for (const change of [() => (well.ghost = false), () => well.style.setProperty('--arcade-rubble', 'red')]) {
      change();
      await until(() => !pictures.includes(picture(well)));
      pictures.push(picture(well));
    }
    expect(new Set(pictures).size).to.equal(3);
  });

  /** The picture just after a drop, and that of the same game loaded afresh, which has no animation. */
  async function afterDrop(puzzle) {
    const well = await mount(`<tetris-well seed="test" ${puzzle}></tetris-well>`);
    well.act('drop');
    await frames(1);
    const first = picture(well);
    well.pause();
    await frames();
    const settled = picture(well);
    well.load(well.record);
    await frames();
    return { first, settled, afresh: picture(well) };
  }

  const CLEAR = 'board="T.../SS../ZZ../.###" piece="O 0 2 9"';
  for (const [name, puzzle] of [
    ['a lock', 'piece="O 0 0 0"'],
    ['a clear', CLEAR],
  ]) {
    it(`animates ${name}, and settles on the true board`, async () => {
      const { first, settled, afresh } = await afterDrop(puzzle);
      expect(first === settled).to.equal(false);
      expect(settled === afresh).to.equal(true);
    });
  }

  itInChromium('shows a clear at once under reduced motion', () =>
    withReducedMotion(async () => {
      const { first, afresh } = await afterDrop(CLEAR);
      expect(first === afresh).to.equal(true);
    }),
  );
});
