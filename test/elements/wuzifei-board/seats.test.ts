import { aTimeout, expect } from '@open-wc/testing';
import '../../../src/elements/wuzifei-board/index.js';
import { ActionError, createGame } from '../../../src/logic/index.js';
import { atLevel } from '../../bench/wuzifei-board/match.js';
import { control, frames, listen, nameOf, part, picture, until } from '../../support/elements.js';
import { hurryUntil } from '../../support/hurry.js';
import { click, press, within } from '../../support/input.js';
import { LAST_PIECE, board, caption, choose, clickPoints, turnOf } from './board.js';

/** Several times what the medium level takes to reply. */
const REPLY_MS = 900;

describe('<wuzifei-board> seats and tools', () => {
  it('replies in slices with the move that the seed gives anywhere', async () => {
    const element = await board('level="hard"');
    element.act('b1-b3');
    const { state } = element;
    let turnsForThePage = 0;
    await until(() => ++turnsForThePage && element.state.played.length === 2, 50_000);
    expect(element.state.played[1]).to.equal(atLevel('hard')(state, 'test'));
    expect(turnsForThePage).to.be.above(1);
  });

  it('calls the search off on undo, reset and removal, and takes it up again on return', async () => {
    const [undone, reset, removed] = [await board(), await board(), await board()];
    const place = removed.parentNode;
    for (const element of [undone, reset, removed]) element.act('b1-b3');
    await until(() => caption(removed) === 'Black is thinking…');
    control(undone, 'Undo').click();
    reset.reset();
    removed.remove();
    await aTimeout(REPLY_MS);
    expect([undone, reset, removed].map(({ state }) => state.played.length)).to.deep.equal([0, 0, 1]);
    place.append(removed);
    await until(() => removed.state.played.length === 2);
  });

  it('lists the moves, and undoes a whole turn against the computer', async () => {
    const element = await board();
    expect(control(element, 'Undo').ariaDisabled).to.equal('true');
    await clickPoints(element, 'b1', 'b3');
    await turnOf(element, 'White');
    expect(nameOf(part(element, 'moves')))
      .to.include('1. b1-b3')
      .and.include(element.state.played[1]);
    await click(control(element, 'Undo'));
    expect(element.state.played).to.deep.equal([]);
  });

  it("takes a screen reader's click as Firefox sends it", async () => {
    const element = await board('black="human"');
    for (const name of [/^b1/, /^b3/]) {
      const [clientX, clientY] = within(control(element, name));
      for (const type of ['pointerdown', 'pointerup', 'click']) {
        control(element, name).dispatchEvent(
          new PointerEvent(type, { clientX, clientY, detail: 1, bubbles: true, composed: true }),
        );
      }
    }
    expect(element.state.played).to.deep.equal(['b1-b3']);
  });

  it('resigns for the visitor once asked', async () => {
    const element = await board('white="computer" black="human"');
    await turnOf(element, 'Black');
    for (const place of Array(2).fill(within(control(element, 'Resign')))) await click(place);
    expect(element.result).to.equal(null);
    expect(nameOf(part(element, 'card'))).to.include('a loss for Black');
    await click(part(element, 'card').querySelector('[part~=primary]'));
    expect(element.result).to.include({ outcome: 'lose', reason: 'resigned' });
    expect(element.result.stats.winner).to.equal('white');
  });

  it('offers the side and the level only where the host left them open', async () => {
    const element = await board();
    await choose(element, 'Level', 'easy');
    await choose(element, 'Players', 'play-black');
    await turnOf(element, 'Black');
    expect(element.record.options).to.include({ white: 'computer', black: 'human', level: 'easy' });
    await choose(element, 'Players', 'two-players');
    await click(control(element, 'Cancel'));
    expect([element.state.played.length, control(element, 'Players').value]).to.deep.equal([1, 'play-black']);
    await choose(element, 'Players', 'two-players');
    await click(control(element, 'New game'));
    expect(element.record.options).to.include({ white: 'human', black: 'human' });
    expect(part(await board('black="computer" level="easy"'), 'panel').querySelector('select')).to.equal(null);
  });

  it('teaches in five pictures and leaves the game as it was', async () => {
    const element = await board();
    const pictures = new Set([picture(element)]);
    const texts = new Set();
    for (const name of ['Rules', /^Next/, /^Next/, /^Next/, /^Next/]) {
      await click(control(element, name));
      await frames(3);
      pictures.add(picture(element));
      texts.add(caption(element));
    }
    expect([pictures.size, texts.size]).to.deep.equal([6, 5]);
    await press('Escape');
    await until(() => picture(element) === [...pictures][0]);
    expect(element.status).to.equal('ready');
  });

  it('lists the keys for Undo and Hint only where there is no remote side', async () => {
    const keysOf = async (attributes) => {
      const element = await board(`${attributes} tries="9"`);
      await until(() => part(element, 'card'));
      return [...part(element, 'card').querySelectorAll('kbd')].map((key) => key.textContent);
    };
    expect(await keysOf('')).to.include.members(['U', 'H']);
    expect((await keysOf('black="remote"')).filter((key) => 'UH'.includes(key))).to.deep.equal([]);
  });

  it('lets the host move only the remote side, and the visitor only the other', async () => {
    const element = await board('black="remote"');
    for (const action of ['a1-a2', 'resign white'])
      expect(() => element.act(action))
        .to.throw(ActionError)
        .with.property('code', 'not-remote');
    await clickPoints(element, 'a1', 'a2', 'a5', 'a4');
    expect(element.state.played).to.deep.equal(['a1-a2']);
    await until(() => caption(element) === 'Waiting for Black…');
    expect(() => element.act('ruling black timeout')).to.throw(ActionError);
    element.act('e5-e4');
    await press('KeyU');
    expect(element.state.played).to.have.length(2);
    element.act('undo');
    element.act('Resign Black');
    await until(() => part(element, 'card'));
    expect(element.result.outcome).to.equal('win');
    for (const name of ['Undo', 'Hint', 'Play again', 'Players'])
      expect(control(element, name), name).to.equal(undefined);
  });

  it('keeps its own seats when it loads a record', async () => {
    const game = createGame('wuzifei-board', { white: 'human', black: 'remote' });
    game.act('a1-a2');
    const element = await board('white="remote" black="human"');
    element.load(game.record);
    await turnOf(element, 'Black');
    expect(element.record.options).to.include({ white: 'remote', black: 'human' });
  });

  it('plays itself under autoplay', async () => {
    const element = await board(`autoplay position="${LAST_PIECE}"`);
    const heard = listen(element, 'piece-move');
    await hurryUntil(() => heard.events.length);
    expect(heard.types()).to.deep.equal(['autoplay-over']);
    expect(heard.of('autoplay-over')[0].stats.winner).to.equal('white');
  });
});
