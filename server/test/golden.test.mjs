// The files in golden/ are never edited: every later release must open that database and give those answers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { verify } from '../dist/src/logic/index.js';
import { play } from './support/play.mjs';
import { OWNER, accepted, pathOf, refused } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const read = (extension) => readFileSync(pathOf(`../golden/001-scores.${extension}`), 'utf8');
const { at, boards, posts, lists, redeemed, deleted, open, playerWithNoTries } = JSON.parse(read('json'));

onEachDatabase({ boards }, (site) => {
  test("the first release's database keeps its lists, records, prizes, tickets and tries", async () => {
    const address = await site.databases.create();
    await site.databases.query(address, read('sql'));
    const server = await site.start(address, {}, { at });

    for (const path in lists) assert.deepEqual(accepted(await server.get(path)), lists[path]);
    for (const { board, ticket, name, answer } of posts) {
      const { record } = accepted(await server.get(`${board}/scores/${answer.id}`, OWNER));
      assert.deepEqual(verify(record, boards[board].options).measure, answer.result.measure);
      assert.deepEqual(accepted(await server.post(`${board}/scores`, { ticket, name, record })), answer);
    }
    refused(await server.post(`sprint/scores/${redeemed}/redeem`, {}, OWNER), 409, 'redeemed');
    refused(await server.get(`swaps/scores/${deleted}`), 404, 'not-found');
    refused(await server.post('sprint/games', { player: playerWithNoTries }), 403, 'no-tries');
    assert.equal((await server.deal('sprint')).seed, open.seed);
    const post = { ticket: open.ticket, name: 'Bea', record: play(open, 33).record };
    assert.equal(accepted(await server.post('sprint/scores', post)).rank, 2);
  });
});
