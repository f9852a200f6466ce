import { serve } from '../server/dist/server/src/http/serve.js';
import { openService } from '../server/dist/server/src/service.js';
import { serveFiles } from './files.mjs';

/** Serves the demo's pages and a score server on one origin, and returns its address. `/` leads to `home`. */
export async function serveWithScores(files, home, port) {
  const scores = await openService(files);
  const listener = (request, response) =>
    /^\/(demo\/|dist\/|manual\/|$)/.test(request.url)
      ? serveFiles(request, response, home)
      : scores.listener(request, response);
  const { PORT = port, HOST_ADDRESS = '127.0.0.1' } = process.env;
  const url = await serve({ ...scores, listener }, Number(PORT), HOST_ADDRESS);
  return { url, db: scores.db };
}
