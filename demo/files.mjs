import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { buildManual } from './manual.mjs';

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));
const folder = (path) => sirv(pathOf(path), { dev: true });

const notice = (status, text, headers) => (request, response) =>
  response.writeHead(status, { 'content-type': 'text/plain', ...headers }).end(text);

const folders = {
  demo: folder('.'),
  dist: folder('../dist'),
  manual: notice(503, 'The manual is being built. It will open here in a moment.', { refresh: 2 }),
};

let manualBuild;

/** Builds the manual, once, while the rest is served. Resolves to whether that worked. */
export const prepareManual = () =>
  (manualBuild ??= buildManual(pathOf('../docs/site/dist')).then(
    () => {
      folders.manual = folder('../docs/site/dist');
      return true;
    },
    ({ message }) => {
      console.error(message);
      folders.manual = notice(500, 'The manual could not be built. The terminal says why.');
      return false;
    },
  ));

/** Answers with the demo, the manual and the built scripts, and sends any other path to `home`. */
export function serveFiles(request, response, home = '/demo/') {
  if (request.url === '/manual') return response.writeHead(302, { location: '/manual/' }).end();
  const [, name, rest] = request.url.match(/^\/(demo|dist|manual)(\/.*)/) ?? [];
  if (!name) return response.writeHead(request.url === '/' ? 302 : 404, { location: home }).end();
  if (name === 'manual') prepareManual();
  request.url = rest;
  // sirv trusts a range, and throws at one that makes no sense. A server may ignore them all, and these files are small.
  delete request.headers.range;
  return folders[name](request, response);
}

/** Listens on loopback unless HOST_ADDRESS says otherwise. Returns the server and its address. */
export async function listen(handler, port) {
  const host = process.env.HOST_ADDRESS ?? '127.0.0.1';
  const server = createServer(handler).listen(port, host);
  await once(server, 'listening');
  return { server, url: `http://${host}:${server.address().port}` };
}
