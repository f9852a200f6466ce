import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random } from '../dist/src/logic/core/random.js';
import { addScores } from '../dist/server/src/store/add-scores.js';
import { openDatabase } from '../dist/server/src/store/database.js';
import { CLAIM, entry, score } from './support/play.mjs';
import { OWNER, accepted, newPlayer, refused } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const boards = { high: CLAIM, low: { ...CLAIM, options: { lowest: true } }, list: CLAIM, crowd: CLAIM, batch: CLAIM };

/** Neighbours at every scale, since ranks are summed from buckets of several sizes. */
const VALUES = [0, 1, 17, 100, 4097, 1e6, 2 ** 40].flatMap((value) =>
  [0, 2 ** -30, 1 / 60, 1].flatMap((step) => [value + step, -value - step + 0]),
);

onEachDatabase({ boards }, (site) => {
  const list = async (path) => accepted(await site.server.get(path));

  for (const [board, sign] of [
    ['high', -1],
    ['low', 1],
  ]) {
    test(`ranks where ${board} is better agree with plain counting, through posts and deletions`, async () => {
      const random = new Random(board);
      const players = Array.from({ length: 40 }, newPlayer);
      let made = [];
      const bests = () =>
        made
          .toSorted((first, second) => sign * (first.value - second.value) || (first.id < second.id ? -1 : 1))
          .filter((each, index, sorted) => sorted.findIndex(({ player }) => player === each.player) === index);
      const rankOf = ({ player, value }) =>
        1 + bests().filter((best) => best.player !== player && sign * best.value < sign * value).length;

      for (let step = 0; step < 100; step++) {
        const post = { player: random.pick(players), value: random.pick(VALUES) };
        const { id, rank } = await score(site.server, board, post.value, post);
        assert.equal(rank, rankOf(post));
        made.push({ ...post, id });
        if (step % 4 === 3) {
          const gone = random.pick(made);
          assert.equal((await site.server.call('DELETE', `${board}/scores/${gone.id}`, undefined, OWNER)).status, 204);
          made = made.filter((each) => each !== gone);
        }
        const some = random.pick(made);
        assert.equal((await list(`${board}/scores/${some.id}`)).rank, rankOf(some));
      }
      assert.deepEqual(
        (await list(`${board}/scores?limit=100`)).scores.map(({ id, rank }) => [id, rank]),
        bests().map((best) => [best.id, rankOf(best)]),
      );
    });
  }

  test("a list has ten rows, and the visitor's own best from far below them", async () => {
    const player = newPlayer();
    const best = await score(site.server, 'list', 5, { player, name: 'Last' });
    for (let points = 10; points < 25; points++) await score(site.server, 'list', points);
    const worse = await entry(site.server, 'list', 1, { player });
    const posted = await site.server.post('list/scores', worse);
    const listed = await site.server.get(`list/scores?with=${posted.body.id}`);
    assert.deepEqual(
      listed.body.scores.map(({ measure }) => measure.value),
      [24, 23, 22, 21, 20, 19, 18, 17, 16, 15],
    );
    assert.deepEqual(listed.body.own, { id: best.id, rank: 16, name: 'Last', measure: best.result.measure });

    const others = [`list/scores/${posted.body.id}`, 'list/scores.csv'].map((path) => site.server.get(path, OWNER));
    for (const { text } of [posted, listed, ...(await Promise.all(others))])
      assert.ok(!text.includes(player) && !text.includes(worse.ticket), text);
    for (const id of ['0'.repeat(44), 'nonsense', '%00', ''])
      assert.equal((await list(`list/scores?with=${id}`)).own, null);
    assert.equal((await list(`high/scores?with=${best.id}`)).own, null);
    refused(await site.server.get(`high/scores/${best.id}`), 404, 'not-found');
  });

  test('posts that arrive together, at two processes, are ranked as if one came after another', async () => {
    const servers = [site.server, await site.start()];
    const players = Array.from({ length: 30 }, newPlayer);
    // A player's second, equal score must not count as a further player.
    const posts = await Promise.all(
      [...players, ...players].map((player) => entry(site.server, 'crowd', players.indexOf(player), { player })),
    );
    const answers = (await Promise.all(posts.map((post, index) => servers[index % 2].post('crowd/scores', post)))).map(
      accepted,
    );
    for (const { id, rank, result } of answers) {
      assert.ok(rank >= 1 && rank <= 30 - result.score);
      assert.equal((await list(`crowd/scores?with=${id}`)).own.rank, 30 - result.score);
    }
    const tied = await Promise.all(Array.from({ length: 20 }, () => entry(site.server, 'crowd', 19.5)));
    for (const answer of await Promise.all(tied.map((post) => site.server.post('crowd/scores', post))))
      assert.equal(accepted(answer).rank, 11);
  });

  // HTTP cannot choose which posts share a commit, or in what order.
  test('scores that share a commit are ranked as if the worst came first', async (context) => {
    const db = await openDatabase(site.address);
    context.after(() => db.destroy());
    const blank = { board: 'batch', list: 'batch', digest: '', name: 'Ada', record: '', result: '{}' };
    const ranksOf = async (...texts) => {
      const entries = texts.map((ticket) => ({ ...blank, ticket, player: ticket[0], sort_key: Number(ticket[1]) }));
      return (await addScores(db, entries)).map(({ rank }) => rank);
    };
    assert.deepEqual(await ranksOf('a5', 'b7'), [1, 1]);
    assert.deepEqual(await ranksOf('c6', 'b4', 'd8', 'b9', 'c6', 'b2', 'e5'), [2, 1, 3, 2, 2, 1, 1]);
    assert.deepEqual(await ranksOf('f9', 'g3', 'h5'), [6, 2, 2]);
  });
});
