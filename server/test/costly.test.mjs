import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLAIM, SWAPS, claim, play, score } from './support/play.mjs';
import { accepted, newPlayer, refused, scratch } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

onEachDatabase({ boards: { claim: CLAIM, swaps: SWAPS } }, (site) => {
  async function post(...actions) {
    const dealt = await site.server.deal('claim');
    return site.server.post('claim/scores', { ticket: dealt.ticket, name: 'Ada', record: claim(dealt, ...actions) });
  }

  test('slow rules are waited for', async () => {
    assert.equal(accepted(await post('think 800', 7)).result.score, 7);
  });

  test('rules that throw, leave or hoard memory cost one post only', async () => {
    refused(await post('crash'), 500, 'internal');
    refused(await post('exit'), 500, 'internal');
    refused(await post('hoard'), 422, 'too-costly');
    accepted(await post(1));
    assert.match(site.server.log(), /A fault in the rules/);
  });

  test('no thread loads a module in the way that would abort the server if the thread were stopped', async () => {
    const server = await site.startApart({}, { env: { NODE_OPTIONS: '--trace-require-module=all' } });
    await score(server, 'claim', 5);
    await server.stop('SIGTERM');
    assert.equal(server.log(), '');
  });

  test('others are served while rules that never end run, and those are stopped', async () => {
    const marks = Array.from({ length: 3 }, () => join(scratch, newPlayer()));
    let stopped = 0;
    // These block instead of spinning, which spares the machine for the ten seconds that they are given.
    const endless = marks.map((mark) => post('think 600', `mark ${mark}`, 'think Infinity').finally(() => stopped++));
    while (!marks.every(existsSync) && !stopped) await sleep(20);
    for (const answer of await Promise.all([post('loop'), post('loop')])) refused(answer, 503, 'unavailable');

    await score(site.server, 'claim', 5);
    const dealt = await site.server.deal('swaps');
    accepted(await site.server.post('swaps/scores', { ticket: dealt.ticket, name: 'Ada', record: play(dealt).record }));
    accepted(await site.server.get('claim/scores'));
    assert.equal(stopped, 0);

    for (const answer of await Promise.all(endless)) refused(answer, 422, 'too-costly');
    accepted(await post('think 400', 1));
  });
});
