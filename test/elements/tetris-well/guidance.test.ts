import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { control, frames, mount, nameOf, part, until } from '../../support/elements.js';
import { itInChromium, onPhone, press } from '../../support/input.js';
import '../../../src/elements/tetris-well/index.js';
import '../../../src/widgets/arcade-share/index.js';

const SHAFT = Array(4).fill('#########.').join('/');
const TO_SHAFT = 'cw right right right right drop';

const box = (node) => node.getBoundingClientRect();
const shownIn = (card) => [...card.querySelectorAll('li')].filter((item) => item.checkVisibility()).map(nameOf);

async function played(attributes, actions) {
  const well = await mount(`<tetris-well rules="modern" ${attributes}></tetris-well>`);
  for (const action of actions.split(' ')) well.act(action);
  await frames(3);
  return well;
}

describe("<tetris-well>'s callouts", () => {
  const DEEDS = [
    ['board="#........./####..####/####..####" queue="O"', 'drop'],
    [`board="#........./${SHAFT}" queue="I"`, TO_SHAFT],
    [`board="${SHAFT}" queue="I"`, TO_SHAFT],
  ];

  it('grow from a double to a quad to a perfect clear', async () => {
    const sizes = [];
    for (const deed of DEEDS) {
      const well = await played(...deed);
      sizes.push(parseFloat(getComputedStyle(part(well, 'callout')).fontSize));
      well.remove();
    }
    expect([sizes[0] > 30, sizes[1] > sizes[0], sizes[2] > sizes[1]], `${sizes}`).to.deep.equal([true, true, true]);
  });

  it('keep each name on one line, inside the narrowest board', async () => {
    const shaft = Array(8).fill('###.').join('/');
    const well = await mount(
      `<tetris-well rules="modern" board="${shaft}" queue="II" style="width: 240px"></tetris-well>`,
    );
    well.messages = { 'back-to-back': 'Back-to-back-to-back' };
    for (const action of 'cw right drop cw right drop'.split(' ')) well.act(action);
    await until(() => part(well, 'callout')?.style.getPropertyValue('--_fit'));
    const callout = part(well, 'callout');
    expect(nameOf(callout)).to.equal('Back-to-back-to-back Quad Combo ×1 Perfect clear');
    expect(callout.offsetHeight / parseFloat(getComputedStyle(callout).lineHeight)).to.be.closeTo(4, 0.2);
    expect(callout.offsetWidth).to.be.at.most(part(well, 'canvas').offsetWidth);
  });

  for (const height of [1, 8, 9, 15]) {
    it(`hide neither the entering piece nor the top of a stack of ${height} rows`, async () => {
      const rubble = Array(height).fill('#.########').join('/');
      const well = await played(`board="####..####/####..####/${rubble}" queue="O"`, 'drop');
      const [board, { top, bottom }] = [box(part(well, 'canvas')), box(part(well, 'callout'))];
      const rowAt = (y) => (434 - ((y - board.top) / board.height) * 442) / 20;
      expect(rowAt(top)).to.be.below(17);
      expect(rowAt(bottom) > height + 2 || rowAt(top) < height - 2).to.equal(true);
    });
  }
});

describe("<tetris-well>'s end screen after a miss", () => {
  const SLOT = 'lines="2" piece-limit="1" queue="T" board="##...#####/###.######"';
  const [NO_MOVE, NO_PIECES] = ['You reached the goal, but not with the lesson’s move.', 'You ran out of pieces.'];
  for (const [title, text, attributes, actions] of [
    ['Use “Half turn”', NO_MOVE, `${SLOT} lesson="half-turn"`, 'cw cw left drop'],
    ['Use “Half turn”', NO_PIECES, `${SLOT} lesson="half-turn"`, 'drop'],
    ['Clear 2 lines', NO_PIECES, `${SLOT} lesson="half-turn"`, 'flip right drop'],
    ['Clear 2 lines', NO_PIECES, SLOT, 'drop'],
  ]) {
    it(`says "${title}" after ${actions}`, async () => {
      const well = await played(attributes, actions);
      await until(() => control(well, 'Play again'));
      const words = [...part(well, 'card').querySelectorAll('.title, .title + p')].map(nameOf);
      expect([well.result.outcome, ...words]).to.deep.equal(['lose', title, text]);
    });
  }
});

describe("<tetris-well>'s start screen", () => {
  const DAILY = '<tetris-well rules="modern" lines="40" daily tries="3" style="width: 296px">';
  const openDaily = async () => {
    const well = await mount(`${DAILY}<arcade-share slot="extra"></arcade-share></tetris-well>`);
    await until(() => box(well.firstChild).height);
    expect(box(well.firstChild).bottom).to.be.below(box(part(well, 'card')).bottom);
    return well;
  };

  it('names the keys and no gesture for a mouse, with Share in view at 320 px', async () => {
    const card = part(await openDaily(), 'card');
    expect(shownIn(card)).to.include('Z Turn back').and.not.include('Turn back');
    expect(nameOf(card)).not.to.match(/tap|flick/i);
  });

  itInChromium('leaves a puzzle in view on a phone, and names only the buttons that have no gesture', () =>
    onPhone({ width: 320, height: 568 }, async () => {
      const well = await mount(`<tetris-well rules="modern" rows="12" board="${SHAFT}"></tetris-well>`);
      await frames(3);
      const [card, board] = [part(well, 'card'), box(part(well, 'canvas'))];
      expect(shownIn(card)).to.deep.equal(['Turn back', 'Half turn']);
      expect(box(card).bottom).to.be.below(board.bottom - board.height / 4);
    }),
  );

  itInChromium('explains the pad and the flicks on a phone, as How to play does', () =>
    onPhone({ width: 320, height: 568 }, async () => {
      const PAD = ['Left', 'Right', 'Down', 'Drop', 'Turn', 'Turn back', 'Half turn', 'Hold'];
      const well = await openDaily();
      const card = part(well, 'card');
      expect(shownIn(card).slice(-8)).to.deep.equal(PAD);
      expect(card.querySelector('kbd').checkVisibility()).to.equal(false);
      expect(nameOf(card)).to.include('flick down to drop. Flick up to hold.');
      control(well, 'Menu').click();
      await until(() => part(well, 'menu'));
      part(well, 'menu').querySelector('details').open = true;
      expect(shownIn(part(well, 'menu'))).to.include.members(PAD);
      expect(nameOf(part(await mount('<tetris-well></tetris-well>'), 'card'))).not.to.include('Flick up');
    }),
  );
});

describe("<tetris-well>'s focus ring", () => {
  async function tabbedTo(attributes = '') {
    const page = await mount(`<div><input /><tetris-well rules="modern" ${attributes}></tetris-well></div>`);
    const well = page.lastChild;
    page.firstChild.focus();
    while (well.shadowRoot.activeElement !== part(well, 'board')) await press('Tab');
    return well;
  }
  const marksOf = (well) => [
    getComputedStyle(part(well, 'board')).outlineStyle,
    getComputedStyle(part(well, 'board'), '::after').content,
  ];

  it('shows until play begins, and is then a bar', async () => {
    const well = await tabbedTo();
    expect(marksOf(well)).to.deep.equal(['solid', 'none']);
    await press('Enter', 'ArrowLeft');
    expect([well.status, ...marksOf(well)]).to.deep.equal(['playing', 'none', '""']);
  });

  it("stays on the bot's game", async () => {
    expect(marksOf(await tabbedTo('autoplay'))).to.deep.equal(['solid', 'none']);
  });

  itInChromium('stays in forced colours', async () => {
    const emulate = (features) =>
      executeServerCommand('devtools', { method: 'Emulation.setEmulatedMedia', parameters: { features } });
    await emulate([{ name: 'forced-colors', value: 'active' }]);
    try {
      const well = await tabbedTo();
      await press('Enter', 'ArrowLeft');
      expect([well.status, ...marksOf(well)]).to.deep.equal(['playing', 'solid', 'none']);
    } finally {
      await emulate([]);
    }
  });
});
