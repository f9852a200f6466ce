// The demo's leaderboard. It takes the score server's --config and --db.
import { parseArgs } from 'node:util';
import { serveWithScores } from '../with-server.mjs';

const { values } = parseArgs({ options: { config: { type: 'string' }, db: { type: 'string' } } });
const { url } = await serveWithScores(values, '/demo/leaderboard/', 8001);
console.log(`The leaderboard is at ${url}/demo/leaderboard/`);
