import { expect } from '@open-wc/testing';
import '../../../src/elements/wuzifei-board/index.js';
import { verify } from '../../../src/logic/index.js';
import { control, focusedName, frames, listen, nameOf, part, picture, spoken, until } from '../../support/elements.js';
import { click, drag, hover, itInChromium, onBoard, onPhone, press, swipe, tap } from '../../support/input.js';
import { LAST_PIECE, TWO_CAPTURES, board, caption, clickPoints, point, turnOf } from './board.js';

/** Walks the cursor to a point, knowing only the name of the one that it is on. */
async function walkTo(element, name) {
  while (!focusedName(element).startsWith(name)) {
    const [file, rank] = focusedName(element);
    await press(
      file < name[0] ? 'ArrowRight' : file > name[0] ? 'ArrowLeft' : rank < name[1] ? 'ArrowUp' : 'ArrowDown',
    );
    await element.updateComplete;
  }
}

describe('<wuzifei-board> in play', () => {
  it('is played to the end by mouse against the computer', async () => {
    const element = await board('level="easy" position="b4/5/w1w1w/1w1w1/ww1ww w"');
    const heard = listen(element, 'piece-move');
    while (element.status !== 'over') {
      await click(control(element, 'Hint'));
      await until(() => caption(element).startsWith('Try'));
      await clickPoints(
        element,
        ...caption(element)
          .match(/[a-e]\d/g)
          .slice(0, 2),
      );
      await turnOf(element, 'White');
    }
    await until(() => heard.of('game-over').length);
    const [{ record, ...result }] = heard.of('game-over');
    expect(result.outcome).to.equal('win');
    expect(verify(record, record.options)).to.deep.equal(result);
    expect(heard.of('game-action').map(({ source }) => source)).to.include.members(['player', 'bot']);
    expect(heard.of('piece-move').map(({ move }) => move)).to.deep.equal(element.state.played);
    await element.updateComplete;
    expect(nameOf(part(element, 'card'))).to.include('You win');
  });

  it('is played from its names and announcements alone', async () => {
    const element = await board('black="human" position="www2/3b1/wb3/5/wwww1 b"');
    element.focus();
    await walkTo(element, 'd4');
    expect(focusedName(element)).to.equal('d4, Black');
    await press('Enter');
    await until(() => spoken(element).startsWith('d4 can go to'));
    expect(spoken(element)).to.include('b4');
    await walkTo(element, 'b4');
    expect(focusedName(element)).to.equal('b4, capture from here');
    await walkTo(element, 'c4');
    expect(focusedName(element)).to.equal('c4, move here');
    await press('Space');
    await until(() => spoken(element) === 'Black: d4 to c4. Your turn, White.');
    await walkTo(element, 'b1');
    await press('Enter');
    await walkTo(element, 'b2');
    await press('Enter');
    await until(() => spoken(element) === 'White: b1 to b2. Your turn, Black.');
    await press('KeyU');
    await until(() => spoken(element) === 'Move taken back. Your turn, White.');

    element.position = LAST_PIECE;
    await frames();
    await press('Enter', 'ArrowUp', 'ArrowUp');
    expect(focusedName(element)).to.equal('c3, capture from here');
    await press('Enter');
    await until(
      () =>
        spoken(element) ===
        'White: c1 to c3. White clamped b3 between c3 and a3. Took b3. White 10, Black 0. White wins. Black has no pieces left.',
    );
  });

  it('moves by dragging, and puts a piece back after a bad drop', async () => {
    const element = await board('black="human"');
    await drag(point(element, 'a1'), point(element, 'b2'), point(element, 'b3'));
    expect(element.state.played).to.deep.equal([]);
    expect(caption(element)).to.include('Pieces slide along one line');
    await drag(point(element, 'a1'), point(element, 'b2'), point(element, 'c3'));
    expect(element.state.played).to.deep.equal(['a1-c3']);
  });

  itInChromium('moves by tapping and swiping on a phone', () =>
    onPhone({}, async () => {
      const element = await board('black="human"');
      await tap(point(element, 'a1'));
      await tap(point(element, 'a3'));
      await turnOf(element, 'Black');
      await swipe(point(element, 'e5'), point(element, 'e4'), point(element, 'e3'));
      expect(element.state.played).to.deep.equal(['a1-a3', 'e5-e3']);
    }),
  );

  it('shows a hand only over a piece that can be picked', async () => {
    const element = await board();
    const cursors = [];
    for (const name of ['a1', 'a5', 'c3']) {
      await hover(point(element, name));
      cursors.push(part(element, 'board').style.cursor);
    }
    expect(cursors).to.deep.equal(['pointer', '', '']);
  });

  it('waits for a choice among captures, by digit or click, or lets the player back out', async () => {
    const element = await board(`black="human" position="${TWO_CAPTURES}"`);
    const heard = listen(element, 'piece-capture');
    await frames();
    const before = picture(element);
    await clickPoints(element, 'c1', 'c3');
    await until(() => spoken(element).includes('Capture 1: b3. Capture 2: b4, d2.'));
    expect(element.state.played).to.deep.equal([]);
    await press('Escape');
    await until(() => picture(element) === before);

    await clickPoints(element, 'c1', 'c3');
    await press('Digit3', 'Digit2');
    await until(() => heard.of('piece-capture').length);
    expect(heard.of('piece-capture')[0]).to.deep.include({ kind: 'lift', points: ['b4', 'd2'] });

    await click(control(element, 'Undo'));
    await clickPoints(element, 'c1', 'c3', 'b3');
    expect(element.state.played).to.deep.equal(['c1-c3xb3']);
  });

  it("turns the board to the lone human's side unless told otherwise", async () => {
    const element = await board('white="remote" black="human" position="bbbbb/5/5/5/wwwww b"');
    await click(onBoard(element, 0.13, 0.87));
    expect(point(element, 'e5').getAttribute('aria-selected')).to.equal('true');
    element.orientation = 'white';
    await frames();
    await click(onBoard(element, 0.13, 0.13));
    expect(point(element, 'a5').getAttribute('aria-selected')).to.equal('true');
  });
});
