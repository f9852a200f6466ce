// The score server and the demo's pages on one origin. It takes the score server's --config and --db.
import { parseArgs } from 'node:util';
import { openService } from '../../server/dist/server/src/service.js';
import { listen, serveFiles } from '../files.mjs';

const { values } = parseArgs({ options: { config: { type: 'string' }, db: { type: 'string' } } });
const scores = await openService(values);

const answer = (request, response) =>
  request.url.startsWith('/boards/')
    ? scores.listener(request, response)
    : serveFiles(request, response, '/demo/leaderboard/');

const { url } = await listen(answer, process.env.PORT ?? 8001);
console.log(`The leaderboard is at ${url}/demo/leaderboard/`);
