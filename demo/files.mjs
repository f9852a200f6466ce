import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const folder = (path) => sirv(fileURLToPath(new URL(path, import.meta.url)), { dev: true });
const folders = { demo: folder('.'), dist: folder('../dist') };

/** Answers with the demo and the built scripts, and sends any other path to `home`. */
export function serveFiles(request, response, home = '/demo/') {
  const [, name, rest] = request.url.match(/^\/(demo|dist)(\/.*)/) ?? [];
  if (!name) return response.writeHead(request.url === '/' ? 302 : 404, { location: home }).end();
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
