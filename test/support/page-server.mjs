import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import { listen } from '../../demo/files.mjs';

/** Serves pages that hold `all.js` and some markup. Returns the server, and a function that gives such a page's address. */
export async function serveMarkup() {
  const script = readFileSync('dist/standalone/all.js', 'utf8');
  const { server, url } = await listen((request, response) => {
    const markup = new URL(request.url, 'http://page').searchParams.get('markup');
    response.setHeader('Content-Type', 'text/html; charset=utf-8');
    response.end(`<!doctype html><link rel="icon" href="data:,"><script>${script}</script>${markup}`);
  }, 0);
  after(() => server.close());
  return { server, address: (markup) => `${url}/?${new URLSearchParams({ markup })}` };
}
