// The owner's and the staff's pages. They hold no data, and ask for it with a token.
import { readFileSync, readdirSync } from 'node:fs';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import type { Env } from './context.js';

const FOLDER = new URL('../../../pages/', import.meta.url);

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-Robots-Tag': 'noindex',
};

/** A page's addresses are relative, so that a proxy may put the server under a path. */
export function pageRoutes() {
  const routes = new Hono<Env>();
  for (const file of readdirSync(FOLDER)) {
    const content = readFileSync(new URL(file, FOLDER), 'utf8');
    const headers = { ...HEADERS, 'Content-Type': getMimeType(file) as string };
    const page = file.match(/(.*)\.html$/)?.[1];
    routes.get(page ? `/${page}` : `/pages/${file}`, (context) => context.body(content, 200, headers));
    if (page) routes.get(`/${page}/`, (context) => context.redirect(`../${page}`));
  }
  return routes;
}
