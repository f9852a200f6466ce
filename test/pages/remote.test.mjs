// The remote demo's script, over a real socket that delays and reorders what it carries.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, beforeEach, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocketServer } from 'ws';
import { serveMarkup } from '../support/page-server.mjs';
import { pageVisitor } from '../support/pages.mjs';

const { server, address } = await serveMarkup();
const visit = await pageVisitor();
const relay = new WebSocketServer({ server });
after(() => relay.close());

/** In turn, so that a message often overtakes the one before it. */
const DELAYS_MS = [160, 10, 90, 0, 120, 40];
let sent = 0;
let underWay = 0;
let loses;
beforeEach(() => (loses = () => false));

function deliver(text, sender) {
  for (const client of [...relay.clients].filter((each) => each !== sender)) {
    underWay++;
    void sleep(DELAYS_MS[sent++ % DELAYS_MS.length]).then(() => client.send(text, () => underWay--));
  }
}
relay.on('connection', (socket) =>
  socket.on('message', (data) => loses(JSON.parse(data)) || deliver(String(data), socket)),
);

async function quiet() {
  for (let calm = 0; calm < 5; calm = underWay ? 0 : calm + 1) await sleep(40);
}

async function connect(page, side, since) {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.addScriptTag({ content: readFileSync('demo/remote-play.js', 'utf8') });
  await page.evaluate(
    async (claim) => {
      const socket = new WebSocket(`ws://${location.host}`);
      await new Promise((resolve) => (socket.onopen = resolve));
      const send = (message) => socket.send(JSON.stringify(message));
      window.board = document.querySelector('wuzifei-board');
      window.remote = window.playRemotely(window.board, claim, send, (news) => (window.news = news));
      socket.onmessage = ({ data }) => window.remote.receive(JSON.parse(data));
    },
    { side, since, id: since },
  );
  await quiet();
}

const join = (side, since, then) =>
  visit(address('<wuzifei-board></wuzifei-board>'), async (page) => {
    await connect(page, side, since);
    await then(page);
  });
const withBoth = (then) => join('white', 1, (white) => join('black', 2, (black) => then(white, black)));

async function move(page, text) {
  await page.bringToFront();
  for (const name of text.split('-')) await page.click(`wuzifei-board >>> [role=gridcell][aria-label^=${name}]`);
  await quiet();
}

async function resign(page) {
  await page.bringToFront();
  await page.click('wuzifei-board >>> button::-p-text(Resign)');
  await page.click('wuzifei-board >>> [role=alertdialog] [part~=primary]');
}

async function assertGames(pages, actions) {
  for (const page of pages)
    assert.equal(await page.evaluate('board.record.actions.map(([, action]) => action).join()'), actions);
}

test('a second claim to a seat only watches', () =>
  withBoth(async (white, black) => {
    await move(white, 'a1-a2');
    await join('black', 3, async (third) => {
      assert.equal(await third.evaluate('news'), 'watching');
      await move(third, 'a5-a4');
      await move(black, 'e5-e4');
      await move(white, 'b1-b2');
      await assertGames([white, black, third], 'a1-a2,e5-e4,b1-b2');
    });
  }));

test('a reload gets the whole game while the other side watches a replay', () =>
  withBoth(async (white, black) => {
    await move(white, 'a1-a2');
    await move(black, 'e5-e4');
    await black.evaluate('board.watch(board.record), board.pause()');
    await white.reload();
    await connect(white, 'white', 1);
    await move(white, 'b1-b2');
    await assertGames([white, black], 'a1-a2,e5-e4,b1-b2');
  }));

test('a gap brings a catch-up', () =>
  withBoth(async (white, black) => {
    loses = ({ action }) => action === 'a1-a2';
    await move(white, 'a1-a2');
    await resign(white);
    await quiet();
    await assertGames([white, black], 'a1-a2,resign white');
  }));

test('a move that crosses a resignation ends alike on both boards', () =>
  withBoth(async (white, black) => {
    await move(white, 'a1-a2');
    const held = [];
    loses = (message) => held.push(message);
    await resign(white);
    await move(black, 'e5-e4');
    loses = () => false;
    for (const message of held) deliver(JSON.stringify(message));
    await quiet();
    await assertGames([white, black], 'a1-a2,resign white');
  }));

test('no move is taken back unasked, and a new game needs both players', () =>
  withBoth(async (white, black) => {
    await move(white, 'a1-a2');
    const claim = { side: 'black', since: 2, id: 2 };
    deliver(JSON.stringify({ claim, type: 'move', round: 0, number: 1, action: 'undo' }));
    deliver(JSON.stringify({ claim, type: 'game', game: { round: 1, actions: [] } }));
    await quiet();
    await black.evaluate('remote.offerRematch()');
    await quiet();
    assert.equal(await white.evaluate('news'), 'rematch-offered');
    await assertGames([white, black], 'a1-a2');
    await white.evaluate('remote.offerRematch()');
    await quiet();
    await move(white, 'b1-b2');
    await assertGames([white, black], 'b1-b2');
  }));
