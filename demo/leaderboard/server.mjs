// A leaderboard that trusts no score: it hands out seeds and replays the records that come back.
import { randomUUID } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { RecordError, verify } from 'arcade-elements/logic';
import { listen, serveFiles } from '../files.mjs';

const GAME = 'stone-match';
const OPTIONS = { rules: 'modern', moves: 5 };
const MAX_BODY = 10_000;
const MAX_OPEN_SEEDS = 10_000;

const openSeeds = new Set();
let scores = [];

class Refusal extends Error {}

function deal() {
  const seed = randomUUID();
  openSeeds.add(seed);
  if (openSeeds.size > MAX_OPEN_SEEDS) openSeeds.delete(openSeeds.values().next().value);
  return { ...OPTIONS, seed };
}

async function submit(request) {
  if (!(request.headers['content-length'] <= MAX_BODY)) throw new Refusal(`The body must be at most ${MAX_BODY} bytes`);
  const { name, record } = (await json(request)) ?? {};
  if (typeof name !== 'string' || !name.trim() || name.length > 24) throw new Refusal('A name has 1 to 24 characters');
  if (!openSeeds.has(record?.seed)) throw new Refusal('That seed was not dealt here, or has been used');
  const result = verify(record, { ...OPTIONS, seed: record.seed });
  if (result?.game !== GAME) throw new Refusal(`That is not a finished game of ${GAME}`);
  openSeeds.delete(record.seed);
  scores = [...scores, { name: name.trim(), score: result.score }].sort((first, second) => second.score - first.score).slice(0, 10);
  return { score: result.score };
}

const routes = { 'POST /api/games': deal, 'POST /api/scores': submit, 'GET /api/scores': () => scores };

async function answer(request, response) {
  const route = routes[`${request.method} ${request.url}`];
  if (!route) return serveFiles(request, response, '/demo/leaderboard/');
  const reply = (status, body) => response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  try {
    return reply(200, await route(request));
  } catch (error) {
    if ([Refusal, RecordError, SyntaxError].some((kind) => error instanceof kind)) return reply(400, { error: error.message });
    console.error(error);
    return reply(500, { error: 'The server failed' });
  }
}

const { url } = await listen(answer, process.env.PORT ?? 8001);
console.log(`The leaderboard is at ${url}/demo/leaderboard/`);
