import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { CLAIM, claim } from './play.mjs';
import { OWNER, accepted, newPlayer } from './servers.mjs';

export const CONSENT = 'I accept the terms.';
export const COFFEE = { id: 'coffee', label: 'A free coffee', for: 'win' };
export const CODE = /[234679ACFHJKMQRWXY]{4}-[234679ACFHJKMQRWXY]{4}/;

/** A campaign of claim-game.mjs, in which 100 points win. */
export const campaign = (more) => ({ ...CLAIM, entry: { email: true, consent: CONSENT }, prizes: [COFFEE], ...more });

/** One player at one board. */
export function visitor(server, board, player = newPlayer()) {
  const post = (route, body, headers) => server.post(`${board}/${route}`, { player, ...body }, headers);
  const self = {
    player,
    post,
    status: async () => accepted(await post('status')),
    states: async () => (await self.status()).prizes.map(({ state }) => state),
    finish: async (dealt, points, name) =>
      accepted(await server.post(`${board}/scores`, { ticket: dealt.ticket, name, record: claim(dealt, points) })),
    play: async (points = 100, level, name) => self.finish(accepted(await post('games', { level })), points, name),
    claim: (email = `${player.slice(-20)}@example.org`, more, headers) =>
      post('claims', { email, consent: true, ...more }, headers),
    /** Wins and claims, and returns the code. */
    async win(email) {
      await self.play();
      return accepted(await self.claim(email)).prizes[0].code;
    },
  };
  return self;
}

/** A route at the server's root. */
export const atRoot = (server, method, path, body, headers = OWNER) => server.call(method, `../${path}`, body, headers);

export async function addShop(server, name) {
  const shop = accepted(await atRoot(server, 'POST', 'shops', { name }));
  return { ...shop, headers: { authorization: `Bearer ${shop.token}` } };
}

/** A real HTTP server that notes each request, and answers with the status that `answer` gives or resolves to. */
export async function webhookReceiver(context) {
  const receiver = { calls: [], answer: () => 204 };
  const server = createServer(async (request, response) => {
    const call = { headers: request.headers, body: await text(request) };
    receiver.calls.push(call);
    call.status = await receiver.answer();
    response.writeHead(call.status, { location: '/elsewhere' }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  context.after(() => server.close().closeAllConnections());
  const taken = () => receiver.calls.filter(({ status }) => status < 300).map(({ body }) => JSON.parse(body));
  return Object.assign(receiver, { taken, url: `http://127.0.0.1:${server.address().port}/hook` });
}

const failure = (responseCode) => Object.assign(new Error('Not now'), { responseCode });

/** A real SMTP server, which knows no `nobody@`, and while `isBusy` takes nothing. */
export async function mailReceiver(context) {
  const receiver = { mails: [], isBusy: false, refusals: 0 };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _, done) => done(password === 'p@ss' ? null : failure(535), { user: username }),
    onRcptTo({ address }, _, done) {
      receiver.refusals += Number(receiver.isBusy);
      done(receiver.isBusy ? failure(451) : address.startsWith('nobody@') ? failure(550) : null);
    },
    async onData(stream, { envelope }, done) {
      const source = await text(stream);
      const bytes = source
        .replace(/=\r\n/g, '')
        .replace(/=([\dA-F]{2})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
      const words = Buffer.from(bytes, 'latin1').toString();
      receiver.mails.push({
        to: envelope.rcptTo.map(({ address }) => address).join(),
        words,
        code: words.match(CODE)?.[0],
      });
      done();
    },
  }).on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close());
  const url = `smtp://shop:p%40ss@127.0.0.1:${server.server.address().port}`;
  return Object.assign(receiver, {
    env: { ARCADE_SCORES_SMTP: url, ARCADE_SCORES_MAIL_FROM: 'Café <cafe@example.org>' },
  });
}
