// The score server and the demo's pages on one origin. It takes the score server's --config and --db.
import { parseArgs } from 'node:util';
import { serve } from '../../server/dist/server/src/http/serve.js';
import { openService } from '../../server/dist/server/src/service.js';
import { serveFiles } from '../files.mjs';

const { values } = parseArgs({ options: { config: { type: 'string' }, db: { type: 'string' } } });
const scores = await openService(values);

const listener = (request, response) =>
  request.url.startsWith('/boards/')
    ? scores.listener(request, response)
    : serveFiles(request, response, '/demo/leaderboard/');

const { PORT = 8001, HOST_ADDRESS = '127.0.0.1' } = process.env;
const url = await serve({ listener, close: scores.close }, Number(PORT), HOST_ADDRESS);
console.log(`The leaderboard is at ${url}/demo/leaderboard/`);
