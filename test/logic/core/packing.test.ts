import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { Random } from '../../../src/logic/core/random.js';
import { createGame, packRecord, unpackRecord, verify } from '../../../src/logic/index.js';
import { planPiece } from '../../../src/logic/tetris-well/index.js';

const golden = readdirSync('test/golden')
  .filter((file) => file.endsWith('.json'))
  .flatMap((file) => JSON.parse(readFileSync(`test/golden/${file}`, 'utf8')).record ?? []);

/** A sprint with a person's uneven timing, and a wasted pair of moves for every piece. */
function sprint(seed) {
  const random = new Random(seed);
  const game = createGame('tetris-well', { rules: 'modern', lines: 40, seed });
  const play = (action) => game.result || game.advance(random.below(14)).length + (game.result ? 0 : game.act(action));
  while (!game.result) {
    ['left', 'right'].forEach(play);
    planPiece(game.state).forEach(play);
  }
  return game.record;
}

const refusal = (message) => ({ name: 'RecordError', message });

describe('a packed record', () => {
  it('is safe in a URL, and unpacks to what was packed', async () => {
    assert.ok(golden.length > 10);
    for (const record of [...golden, { ...golden[0], seed: '<名 "🎲">' }]) {
      const text = await packRecord(record);
      assert.match(text, /^[\w-]+$/);
      assert.deepEqual(await unpackRecord(` ${text.slice(0, 70)}\r\n${text.slice(70)}\n`), record);
    }
  });

  it('holds a 40-line sprint in well under 2,000 characters', async () => {
    const record = sprint('monday');
    assert.equal(verify(record, record.options).outcome, 'win');
    assert.ok(JSON.stringify(record).length > 5900);
    assert.ok((await packRecord(record)).length < 1700);
  });

  it('is refused if it is cut or changed anywhere', async () => {
    const text = await packRecord(golden[0]);
    for (let place = 1; place < text.length - 1; place += 7) {
      const changed = text.slice(0, place) + (text[place] === 'A' ? 'B' : 'A') + text.slice(place + 1);
      for (const bad of [text.slice(0, place), changed]) await assert.rejects(unpackRecord(bad), refusal(/cut short/));
    }
  });

  it('is refused if it is no record, of a later kind, or too large', async () => {
    const packed = (json) => `1${deflateSync(json).toString('base64url')}`;
    await assert.rejects(unpackRecord(null), refusal(/must be text/));
    await assert.rejects(unpackRecord('2abc'), refusal(/newer/));
    await assert.rejects(unpackRecord(packed('{}')), refusal(/damaged/));
    await assert.rejects(unpackRecord(packed('[1,"a",1,"",{},5,[9],["x"]]')), refusal(/actions\[0\]/));
    await assert.rejects(unpackRecord(packed(' '.repeat(2e7))), refusal(/at most/));
    await assert.rejects(packRecord({ ...golden[0], ticks: -1 }), refusal(/ticks/));
  });
});
