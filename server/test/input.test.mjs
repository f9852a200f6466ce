import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { CLAIM, SWAPS, entry, play, score } from './support/play.mjs';
import { accepted, newPlayer, refused } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const SITE = 'https://example.org';
const config = { origins: [SITE], boards: { claim: CLAIM, swaps: SWAPS, once: { ...CLAIM, daily: 'UTC', tries: 1 } } };

const FAMILY = '👨\u200d👩\u200d👧\u200d👦';
const GOOD_NAMES = [
  'x'.repeat(24),
  FAMILY.repeat(24),
  '👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿',
  '🏳\ufe0f\u200d🌈 🇪🇸 1\ufe0f\u20e3',
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
  'علی\u200cرضا',
  'ශ්\u200dරී',
  'लक्ष्मी',
  'น้ำผึ้ง',
  '葛\u{e0100}城',
  'שָׂרָה',
  "<b>O'Neil</b>",
];
const BAD_NAMES = [
  ['', /1 to 24/],
  ['   ', /1 to 24/],
  ['x'.repeat(25), /not 25/],
  [FAMILY.repeat(25), /not 25/],
  ['x'.repeat(100_000), /1 to 24/],
  ['Ada\u202eecalevoL', /U\+202E/],
  ['Ada\u2066', /U\+2066/],
  ['A\u200bda', /U\+200B/],
  ['A\u200dda', /U\+200D/],
  ['A\u200cda', /U\+200C/],
  ['ع\u200c\u200cل', /U\+200C/],
  ['Ada\ufe0f', /U\+FE0F/],
  ['Ada\u{e0067}', /U\+E0067/],
  ['\u3164', /U\+3164/],
  ['\u2800', /U\+2800/],
  ['A\nda', /U\+000A/],
  ['A\0da', /U\+0000/],
  ['A\ud800', /U\+D800/],
  [`Z${'\u0336'.repeat(40)}`, /accents/],
  ['\u0301', /accents/],
  [7, /text/],
  [['Ada'], /text/],
  ['ada@example.org', /email address/],
  ['ADA ＠ mail,com', /email address/],
];

onEachDatabase(config, (site) => {
  const nameOf = async (name) => {
    const { id } = await score(site.server, 'claim', 1, { name });
    return accepted(await site.server.get(`claim/scores/${id}`)).name;
  };

  /** Sends the chunks with no length, and ends the body only if told to. */
  async function sendChunks(path, chunks, isWhole) {
    const sending = request(`${site.server.url}/boards/${path}`, { method: 'POST', agent: false });
    for (const chunk of chunks) sending.write(chunk);
    if (isWhole) sending.end();
    const [response] = await once(sending, 'response');
    sending.on('error', () => {});
    const answer = { status: response.statusCode, body: await json(response) };
    sending.destroy();
    return answer;
  }

  test('names are counted as people see them, and tidied', async () => {
    for (const name of GOOD_NAMES) assert.equal(await nameOf(name), name.normalize());
    assert.equal(await nameOf('e\u0301'.repeat(24)), 'é'.repeat(24));
    assert.equal(await nameOf('  Ada \u00a0 King\n'), 'Ada King');
  });

  test('a name that hides something is refused, and can be corrected', async () => {
    const post = await entry(site.server, 'claim', 1);
    for (const [name, reason] of BAD_NAMES)
      refused(await site.server.post('claim/scores', { ...post, name }), 400, 'bad-name', reason);
    accepted(await site.server.post('claim/scores', post));
  });

  test('a malformed request gets its cause', async () => {
    const { get, post } = site.server;
    for (const body of ['{', 'null', '[]', '"text"', Buffer.from('{"name":"\xe9"}', 'latin1')])
      for (const path of ['claim/games', 'claim/scores']) refused(await post(path, body), 400, 'bad-request', /JSON/);
    for (const player of [undefined, 7, {}, 'f'.repeat(31), `${newPlayer()}\n`])
      refused(await post('claim/games', { player }), 400, 'bad-player', /32 hex digits/);
    accepted(await post('claim/games', `\ufeff{"player":"${newPlayer()}"}`));
    for (const limit of ['0', '101', '-1', '1.5', 'ten'])
      refused(await get(`claim/scores?limit=${limit}`), 400, 'bad-request', /limit/);
    for (const day of ['today', '2030-02-30', '2030-13-01', '%00'])
      refused(await get(`once/scores?day=${day}`), 400, 'bad-request', /YYYY-MM-DD/);
    refused(await get('claim/scores?day=2030-01-01'), 400, 'bad-request', /not daily/);
    for (const path of ['constructor/scores', '%ff/scores', 'claim/scores/%00', 'claim/games', 'claim'])
      refused(await get(path), 404, 'not-found');
    accepted(await get('claim/scores', { range: 'bytes=500-100' }));
  });

  test('a record with junk in any field is refused', async () => {
    const dealt = await site.server.deal('swaps');
    const { record } = play(dealt);
    const deep = '['.repeat(100_000) + ']'.repeat(100_000);
    for (const field in record) {
      for (const junk of ['null', '-1', '1e999', '"\\u0000"', '[[0]]', '{"__proto__":1,"toString":1}', deep]) {
        const body = JSON.stringify({ ticket: dealt.ticket, name: 'Ada', record: { ...record, [field]: 'JUNK' } });
        const { status, text } = await site.server.post('swaps/scores', body.replace('"JUNK"', junk));
        assert.equal(status, 422, `${field}: ${text}`);
      }
    }
  });

  test('a body has a limit, which a chunked one meets before its end', async () => {
    const post = JSON.stringify(await entry(site.server, 'claim', 1));
    refused(await site.server.post('claim/games', ' '.repeat(8193)), 413, 'too-large', /8192 bytes/);
    refused(await site.server.post('claim/scores', post.padEnd(2 ** 21 + 1)), 413, 'too-large', /2097152 bytes/);
    refused(await sendChunks('claim/scores', Array(33).fill(' '.repeat(2 ** 16)), false), 413, 'too-large');
    const answer = accepted(await sendChunks('claim/scores', post.match(/.{1,20}/g), true));
    assert.deepEqual(accepted(await site.server.post('claim/scores', post.padEnd(2 ** 21))), answer);
  });

  test('broken HTTP and dropped connections do not end the process', async () => {
    const start = 'POST /boards/claim/scores HTTP/1.1\r\nHost: localhost\r\n';
    for (const text of [
      'nonsense\r\n\r\n',
      'GET /boards/claim/scores HTTP/1.1\r\nHost: [\r\n\r\n',
      `${start}Transfer-Encoding: chunked\r\n\r\nzz\r\n`,
      `${start}Content-Length: 100\r\n\r\n{"ticket"`,
    ]) {
      const socket = connect(new URL(site.server.url).port, '127.0.0.1').end(text);
      assert.match((await socket.toArray()).join(''), /^HTTP\/1.1 400/);
    }
    accepted(await site.server.get('claim/scores'));
    assert.equal(site.server.log(), '');
  });

  test("listed origins and the server's own are answered; others can read their refusal, and use up no try", async () => {
    const { call, get, post, url } = site.server;
    const allowed = ({ headers }) => headers.get('access-control-allow-origin');
    for (const origin of [SITE, url]) {
      const preflight = await call('OPTIONS', 'claim/scores', undefined, { origin });
      assert.equal(preflight.status, 204);
      assert.match(
        preflight.headers.get('access-control-allow-headers'),
        /Content-Type, Authorization, Idempotency-Key/,
      );
      const answers = [get('claim/scores', { origin }), get('none', { origin }), post('claim/games', '{', { origin })];
      for (const answer of [preflight, ...(await Promise.all(answers))]) assert.equal(allowed(answer), origin);
    }
    const player = newPlayer();
    for (const origin of ['https://example.org.example.net', 'http://example.org', 'null']) {
      const preflight = await call('OPTIONS', 'once/games', undefined, { origin });
      assert.equal(preflight.status, 204);
      const answer = await post('once/games', { player }, { origin });
      refused(answer, 403, 'bad-origin', /origins/);
      assert.deepEqual([preflight, answer].map(allowed), [origin, origin]);
    }
    await site.server.deal('once', player);
  });

  test('the log says once how to allow an origin, for no more than a hundred', async () => {
    const server = await site.start();
    const ask = (origin) => server.get('claim/scores', { origin });
    for (let index = 0; index < 240; index++) await ask(`https://shop-${index >> 1}.example`);
    await server.stop();
    const lines = server.log().trim().split('\n');
    assert.match(lines[0], /add "https:\/\/shop-0.example" to "origins"/);
    assert.deepEqual([lines.length, new Set(lines).size], [100, 100]);
  });

  test('an address has so many requests a minute, whatever it says of itself', async () => {
    const server = await site.start(site.address, { rateLimit: 3 });
    const ask = (index) => server.get('claim/scores', { origin: SITE, 'x-forwarded-for': `192.0.2.${index}` });
    for (let index = 0; index < 3; index++) accepted(await ask(index));
    const answer = await ask(3);
    refused(answer, 429, 'rate-limit', /3 requests a minute/);
    assert.equal(answer.headers.get('access-control-allow-origin'), SITE);
    await server.skip(Number(answer.headers.get('retry-after')));
    accepted(await ask(4));
  });

  test('behind a proxy, the address is the one that the proxy saw', async () => {
    const server = await site.start(site.address, { rateLimit: 1, proxies: 1 });
    for (const [forwarded, status] of [
      ['192.0.2.1', 200],
      ['192.0.2.2', 200],
      ['192.0.2.9, 192.0.2.1:5000', 429],
      ['::ffff:192.0.2.2', 429],
      ['2001:db8:0:1::1', 200],
      ['[2001:db8:0:1::2]:5000', 429],
      ['2001:db8:0:2::1', 200],
    ])
      assert.equal((await server.get('claim/scores', { 'x-forwarded-for': forwarded })).status, status, forwarded);
  });
});
