import { expect } from 'chai';
import { fakeStorage, finishedRecord, open, recordOf, set, types } from './support.js';

const answered = () => new Promise(setImmediate);

let storage, time, dealt;
beforeEach(() => ([storage, time, dealt] = [fakeStorage(), Date.parse('2026-05-01T12:00Z'), 0]));

function deal(session, player) {
  return set(session, { dealer: Object.assign(() => ({ seed: 'daily', ticket: `${player} ${++dealt}` }), { player }) });
}

const page = (options) => open('count-up', options, { storage, visible: true, now: () => time });
const visit = (player, options) => deal(page(options), player);

async function play(session, moves) {
  session.start('player');
  await answered();
  for (let move = 0; move < moves; move++) session.act('add', 'player');
  return session;
}

for (const options of [{}, { persist: 'k' }]) {
  describe(`a dealer's game, with ${JSON.stringify(options)}`, () => {
    it('keeps its ticket across a reload, and ends with it', async () => {
      await play(visit('', options), 1);
      const session = await play(visit('', options), 2);
      expect([session.heard.at(-1).deal, dealt]).to.deep.equal([{ ticket: ' 1', player: '' }, 1]);
    });

    it("is the form's value after a reload, for a day, even while the next is under way", async () => {
      const record = recordOf(await play(visit('', options), 3));
      await play(visit('', options), 1);
      expect(finishedRecord(visit('', options))).to.deep.equal(record);
      time += 25 * 3_600_000;
      expect(finishedRecord(visit('', options))).to.equal(undefined);
    });

    it("is its own player's, with the tries and the value", async () => {
      const limited = { ...options, tries: 2 };
      const facts = ({ game, features: { days, lastGame } }) => [
        game.status,
        game.deal?.ticket,
        days.triesLeft,
        !!lastGame.value,
      ];
      await play(visit('ann', limited), 3);
      const session = await play(visit('ann', limited), 1);
      expect(facts(deal(session, 'bob'))).to.deep.equal(['ready', undefined, 2, false]);
      await play(session, 1);
      expect(facts(visit('ann', limited))).to.deep.equal(['paused', 'ann 2', 0, true]);
      expect(facts(visit('bob', limited))).to.deep.equal(['paused', 'bob 3', 1, false]);
    });
  });
}

describe('a dealer that comes late', () => {
  it('deals the game that autostart began, at the cost of one try', async () => {
    const session = visit('', { autostart: true, tries: 1 });
    await answered();
    expect([session.game.status, session.game.deal.ticket, session.features.days.triesLeft]).to.deep.equal([
      'playing',
      ' 1',
      0,
    ]);
  });

  it('leaves a game that the visitor has moved in, and saves it for the player', async () => {
    deal(await play(page({ autostart: true, persist: 'k' }), 1), 'ann');
    expect([visit('ann', { persist: 'k' }), visit('bob', { persist: 'k' })].map(recordOf)).to.satisfy(
      ([anns, bobs]) => anns.actions.length === 1 && bobs.actions.length === 0,
    );
  });

  it('stores nothing unless it names a player', async () => {
    expect(types(await play(visit(undefined), 3))).to.include('game-over');
    expect(storage.items.size).to.equal(0);
  });
});

it('a fault in showing a dealt game is not swallowed, nor taken for the dealer’s refusal', async () => {
  const session = visit('ann');
  session.onGame.subscribe(() => {
    throw new TypeError('A fault in the view');
  });
  const listeners = process.listeners('unhandledRejection');
  process.removeAllListeners('unhandledRejection');
  const failure = new Promise((resolve) => process.once('unhandledRejection', resolve));
  session.start('player');
  expect(await failure).to.be.instanceOf(TypeError);
  for (const listener of listeners) process.on('unhandledRejection', listener);
  expect(session.features.dealing.refusal).to.equal('');
});
