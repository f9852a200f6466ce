import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Turns } from '../dist/server/src/verifier/turns.js';

test("one client's many records do not hold up another's one", async () => {
  const turns = new Turns(1);
  const order = [];
  await Promise.all(
    [...'aaaaabc'].map(async (client) => {
      await turns.enter(client);
      order.push(client);
      turns.leave();
    }),
  );
  assert.equal(order.join(''), 'aabcaaa');
});
