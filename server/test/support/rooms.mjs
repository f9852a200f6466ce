import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { WebSocket } from 'ws';
import { newPlayer, pathOf, until } from './servers.mjs';

export const TABLES = {
  duel: { game: 'wuzifei-board', clock: '5min+3s' },
  four: { game: pathOf('../../../demo/kit/four-in-a-row.js') },
  lights: { game: pathOf('../../../demo/kit/lights-out.js') },
  race: { game: 'tetris-well', options: { rules: 'modern', lines: 1, board: '###....###', queue: 'II' } },
  swaps: { game: 'stone-match', options: { moves: 2, goal: 0, timeLimit: 0 } },
  battle: { game: 'tetris-well', options: { rules: 'versus', board: '###....###/###....###', queue: 'IIIIII' } },
};

export async function openRoom(server, table, player, more) {
  const body = JSON.stringify({ player, ...more?.body });
  const response = await fetch(`${server.url}/tables/${table}/rooms`, { method: 'POST', body, headers: more?.headers });
  return { status: response.status, ...(await response.json()) };
}

export const socketTo = (server, table, room, options) =>
  new WebSocket(`${server.url.replace('http', 'ws')}/tables/${table}/rooms/${room}`, options);

/** A page's side of a room, with no game of its own. It resolves once the server has answered its hello. */
export async function enter(
  server,
  table,
  id,
  { player = newPlayer(), name = '', tab = 'one', isVisible = true, ...options } = {},
) {
  const socket = socketTo(server, table, id, options);
  const page = {
    socket,
    player,
    id,
    runs: [],
    refusals: [],
    closed: once(socket, 'close').then(
      ([code]) => code,
      () => 1006,
    ),
    get round() {
      return page.room?.round;
    },
    get entrant() {
      return page.round.entrants.findIndex(({ seat }) => seat === page.you);
    },
    send: (type, fields) => socket.send(JSON.stringify({ type, round: page.round?.number, ...fields })),
    /** Actions are text, or `[tick, action]`. */
    play(actions, more) {
      const steps = [actions].flat().map((action) => (Array.isArray(action) ? action : [0, action]));
      const { length } = page.runs[page.setup.kind === 'turns' ? 0 : page.entrant].steps;
      page.send('play', { from: length, steps, ticks: steps.at(-1)?.[0] ?? 0, ...more });
    },
    actions: (run = 0) => page.runs[run].steps.map(([, action]) => action),
    async refused(code, message = /./) {
      await until(() => page.refusals.length);
      const refusal = page.refusals.shift();
      assert.equal(refusal.code, code, refusal.message);
      assert.match(refusal.message, message);
    },
    /** Comes back as the same player. */
    again: (to = server, more) => enter(to, table, id, { player, tab, ...more }),
  };
  socket.on('error', () => {});
  socket.on('message', (data) => {
    const { type, runs, ...news } = JSON.parse(data);
    if (type === 'refused') page.refusals.push(news);
    if (type !== 'news') return;
    if (news.room && news.room.round?.number !== page.round?.number) page.runs = [];
    Object.assign(page, news);
    for (const { run, steps, given, ...rest } of runs) {
      const known = page.runs[run] ?? { steps: [], given: [] };
      page.runs[run] = { ...rest, steps: [...known.steps, ...steps], given: [...known.given, ...given] };
    }
  });
  await once(socket, 'open');
  page.send('hello', { player, name, tab, isVisible });
  await once(socket, 'message');
  if (page.setup?.isTimed && page.you) page.send('take-over');
  return page;
}

/** An inviter, and a friend who has opened the link at `there`. */
export async function meet(server, table, there = server) {
  const player = newPlayer();
  const { room } = await openRoom(server, table, player);
  const pages = [await enter(server, table, room, { player }), await enter(there, table, room)];
  await until(() => pages.every((page) => page.room.seats.filter(({ presence }) => presence === 'here').length === 2));
  if (pages[0].setup.kind === 'turns') await until(() => pages.every(({ round }) => round));
  return pages;
}

/** Plays a game of turns on from where it is, and waits until every page has each move. */
export async function playInTurn(pages, actions) {
  for (const action of actions) {
    const { length } = pages[0].runs[0].steps;
    pages.find((page) => page.entrant === page.round.turn.entrant).play(action);
    await until(() => pages.every((page) => page.runs[0].steps.length > length));
  }
}

/** Starts a race or a battle, and moves the server's clock past the countdown and so many seconds more. */
export async function startAndSkip(server, pages, seconds = 5) {
  pages[0].send('ready');
  await until(() => pages.every(({ round }) => round && !round.end));
  await server.skip(3 + seconds);
}

/**
 * A network between a page and the server at `target()`. Each way takes `delay()` milliseconds, in order. While `isDown`,
 * nothing gets through and no connection can be made; `cut()` breaks those that there are.
 */
export async function network(target) {
  const sockets = new Set();
  const net = { delay: () => 0, isDown: false, cut: () => sockets.forEach((socket) => socket.destroy()) };

  function carry(from, to) {
    let arrival = Promise.resolve();
    const later = (act) => {
      const due = performance.now() + net.delay();
      arrival = arrival.then(async () => {
        while (net.isDown || performance.now() < due) await new Promise((resolve) => setTimeout(resolve, 2).unref());
        act();
      });
    };
    sockets.add(from.setNoDelay());
    from.on('data', (bytes) => later(() => to.write(bytes))).on('error', () => {});
    from.on('close', () => later(() => to.end(() => to.destroy())) ?? sockets.delete(from));
  }

  const server = createServer((near) => {
    if (net.isDown) return near.destroy();
    const far = connect(Number(new URL(target()).port), '127.0.0.1');
    carry(near, far);
    return carry(far, near);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => {
    net.isDown = false;
    net.cut();
    server.close();
  };
  return Object.assign(net, { url: `http://127.0.0.1:${server.address().port}`, close });
}
