import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { DATABASES } from '../../server/test/support/databases.mjs';
import { CLI, launch, saveConfig } from '../../server/test/support/servers.mjs';
import { pageVisitor, pressButton } from '../support/pages.mjs';
import { LOADER, serveSite } from '../support/site-server.mjs';

export const stones = (more) => ({ game: 'stone-match', options: { moves: 2, goal: 0, timeLimit: 0 }, ...more });
export const stonesTag = (attributes = 'persist', content = '') =>
  `<stone-match moves="2" goal="0" time-limit="0" ${attributes}>${content}</stone-match>`;

/**
 * A gateway in front of the score server. `meddle(request, pass)` may answer in its place, with `{ status, headers, body }`,
 * or with null to cut the connection. `pass()` gets the server's own answer.
 */
async function gatewayTo(target) {
  const gateway = { meddle: (_, pass) => pass() };
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    // A page that reloads or closes cuts its request short.
    const body = method === 'POST' ? await buffer(request).catch(() => null) : undefined;
    if (body === null) return response.destroy();
    const pass = async () => {
      const answer = await fetch(target() + url, { method, headers, body });
      return { status: answer.status, headers: Object.fromEntries(answer.headers), body: await answer.text() };
    };
    const answer = await Promise.resolve(gateway.meddle({ route: `${method} ${url.split('/')[3]}` }, pass)).catch(
      () => null,
    );
    if (!answer) return response.destroy();
    const open = {
      'access-control-allow-origin': headers.origin ?? '*',
      'access-control-expose-headers': 'Retry-After',
    };
    return response.writeHead(answer.status, { ...open, ...answer.headers }).end(answer.body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  after(() => server.close().closeAllConnections());
  return Object.assign(gateway, { url: `http://127.0.0.1:${server.address().port}` });
}

/** A site, a real score server with these boards, a gateway to it, and a browser. */
export async function scoreSite(boards, launchOptions) {
  const [site, visit, databases] = [await serveSite(), await pageVisitor(), await DATABASES.SQLite()];
  const config = saveConfig({ origins: [site.url], rateLimit: 0, boards });
  const address = await databases.create();
  const world = {
    site,
    visit,
    query: (text) => databases.query(address, text),
    ticketsOf: async (board) => (await world.query(`select id from tickets where board = '${board}'`)).length,
    async start(options = launchOptions) {
      const port = world.server ? new URL(world.server.url).port : '0';
      world.server = await launch(CLI, ['--config', config, '--db', address, '--port', port], options);
    },
    scores: (board, attributes = '', from = world.server) =>
      `<arcade-scores src="${from.url}/boards/${board}/" ${attributes}></arcade-scores>`,
    /** A failed request is logged by the browser itself, and these tests make many. */
    open: (markup, steps, url = site.page(LOADER + markup)) =>
      visit(
        url,
        async (page, problems) => {
          await steps(page, problems);
          problems.splice(0, Infinity, ...problems.filter((problem) => !problem.startsWith('Failed to load resource')));
        },
        { width: 1000, height: 1300 },
        { isStranger: true, prepare },
      ),
  };
  await world.start();
  after(() => world.server.stop().then(databases.close));
  return Object.assign(world, { gateway: await gatewayTo(() => world.server.url) });
}

export const prepare = (page) =>
  page.evaluateOnNewDocument(() => {
    document.addEventListener('score-stored', ({ detail }) => (window.stored = detail));
    navigator.share = async (data) => (window.shared = data);
  });

export const read = (page, name) => page.$eval('stone-match', (game, field) => game[field], name);
export const rows = (page) =>
  page.$$eval('arcade-scores >>> [part~=row]', (all) => all.map((row) => row.innerText.trim().split(/\s+/).join(' ')));

/** Waits for the next `score-stored`. */
export async function stored(page) {
  const detail = await (await page.waitForFunction(() => window.stored)).jsonValue();
  await page.evaluate(() => delete window.stored);
  return detail;
}

export async function begin(page, name = 'Play') {
  await pressButton(page, name);
  await page.waitForSelector('stone-match:state(playing)');
  // No hand is quicker than this.
  await sleep(600);
}

export async function giveName(page, name, button = 'Enter your name') {
  await pressButton(page, button);
  const field = await page.waitForSelector('arcade-scores >>> input:focus', { visible: true });
  await field.evaluate((input) => input.select());
  await page.keyboard.type(`${name}\n`);
}
