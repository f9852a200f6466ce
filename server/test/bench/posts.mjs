import { percentile, report } from '../../../test/bench/support/report.mjs';
import { SPRINT, SWAPS, play } from '../support/play.mjs';
import { launch, newPlayer, pathOf, saveConfig } from '../support/servers.mjs';
import { send, timeOf } from './load.mjs';

const [ROUNDS, WARM_UPS, POSTS, CALLERS] = [7, 2, 500, 32];
const GAMES = 100;

const boards = { 'five-swaps': SWAPS, sprint: SPRINT };

export async function benchPosts(kind, databases) {
  const address = await databases.create();
  const server = await launch(pathOf('../bench/server.mjs'), [saveConfig({ rateLimit: 0, boards }), address]);
  for (const board in boards) {
    const url = `${server.url}/boards/${board}`;
    const dealt = await server.deal(board);
    const records = Array.from({ length: GAMES }, (_, index) => {
      return play({ ...dealt, seed: `bench-${index}` }, board === 'sprint' ? 20 + index : 0).record;
    });
    const rounds = [];
    for (let round = -WARM_UPS; round < ROUNDS; round++) {
      const tickets = [];
      await timeOf(Array.from({ length: POSTS }, newPlayer), CALLERS, async (player) => {
        tickets.push(JSON.parse(await send(`${url}/games`, JSON.stringify({ player }))).ticket);
      });
      // The bot plays far slower than the server verifies, so the tickets are given the seeds of games already played.
      const seeds = tickets.map(
        (id, index) => `update tickets set seed = 'bench-${index % GAMES}' where id = '${id}';`,
      );
      await databases.query(address, `begin; ${seeds.join('')} commit;`);
      await server.skip(600);
      const bodies = tickets.map((ticket, at) => JSON.stringify({ ticket, name: 'Ada', record: records[at % GAMES] }));
      const rateOf = async (route) =>
        (1000 * POSTS) / (await timeOf(bodies, CALLERS, (body) => send(url + route, body)));
      const rates = { bare: await rateOf('/bare'), verified: await rateOf('/scores') };
      if (round >= 0) rounds.push(rates);
    }
    const median = (measure) => percentile(rounds.map(measure), 0.5);
    const ratio = median(({ bare, verified }) => verified / bare);
    const [verified, bare] = ['verified', 'bare'].map((name) => median((rates) => rates[name]).toFixed(0));
    const figure = `${ratio.toFixed(2)} of a bare insert's rate (${verified} and ${bare} a second)`;
    report(`${kind}: verified posts of ${board}`, figure, 'at least 0.4', ratio >= 0.4);
  }
  await server.stop();
}
