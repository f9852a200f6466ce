import assert from 'node:assert/strict';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { listen, serveFiles } from '../../demo/files.mjs';

/** A page may be left while it still fetches. A cookie says after which reset the page of a request was opened. */
function isFromEarlierPage({ headers, socket }, response, resets) {
  // The ports of one host share their cookies.
  const name = `resets-${socket.localPort}`;
  const isPage = headers.accept?.includes('text/html');
  if (isPage) response.setHeader('set-cookie', `${name}=${resets}; Path=/; HttpOnly; SameSite=Lax`);
  return !isPage && Number(headers.cookie?.match(`${name}=(\\d+)`)?.[1]) < resets;
}

/**
 * Serves the demo, the build, and pages of a test's own markup. `fails` may be given a function that says which
 * paths get a 503, and `asked` lists every path since `reset`, except those of a page that was opened before it.
 */
export async function serveSite({ allowsOtherOrigins = false } = {}) {
  const pages = [];
  let resets = 0;
  const site = {
    reset() {
      resets++;
      Object.assign(site, { asked: [], fails: () => false, holds: () => undefined });
    },
    /** The names of the loader's files that have been asked for. */
    parts: () => site.asked.flatMap((path) => path.match(/auto\/([^.]*)\./)?.[1] ?? []).sort(),
    async askedFor(part, times = 1) {
      for (let tries = 0; site.parts().filter((name) => name === part).length < times; tries++) {
        assert.ok(tries < 600, `${part} is not among ${site.parts()}`);
        await sleep(50);
      }
    },
    /** Holds a file back, and returns a function that lets it come. */
    hold(name) {
      let release;
      const held = new Promise((resolve) => (release = resolve));
      site.holds = (path) => path.includes(`/${name}.`) && held;
      return release;
    },
  };
  site.reset();
  const { server, url } = await listen(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://site');
    const page = pages[pathname.match(/^\/page-(\d+)$/)?.[1]];
    if (!isFromEarlierPage(request, response, resets)) site.asked.push(pathname);
    await site.holds(pathname);
    if (allowsOtherOrigins) response.setHeader('access-control-allow-origin', '*');
    if (site.fails(pathname)) return response.writeHead(503).end();
    if (!page) return serveFiles(request, response);
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...page.headers });
    const head = '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
    return response.end(`<!doctype html><html lang="en">${head}${page.markup}`);
  }, 0);
  after(() => server.close().closeAllConnections());
  return Object.assign(site, { url, page: (markup, headers) => `${url}/page-${pages.push({ markup, headers }) - 1}` });
}

export const LOADER = '<script type="module" src="/dist/auto/arcade.js"></script>';

/** Gives an author's game the loader's kit. */
export const KIT_MAP = `<script type="importmap">${JSON.stringify({
  imports: { 'arcade-elements/kit': '/dist/auto/kit.js', 'arcade-elements/kit/rules': '/dist/auto/kit.js' },
})}</script>`;
