import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Webhook } from 'standardwebhooks';
import {
  CODE,
  COFFEE,
  CONSENT,
  atRoot,
  campaign,
  mailReceiver,
  visitor,
  webhookReceiver,
} from './support/campaigns.mjs';
import { OWNER, accepted, times, until } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

onEachDatabase({ boards: { spring: campaign() } }, (site) => {
  const isEmpty = async ({ address }) => !(await site.databases.query(address, 'select id from outbox')).length;
  const failures = async (server) => accepted(await server.get('spring/report', OWNER)).failures;

  test('a webhook is signed as the standard says, and sent under one id until it is taken', async (context) => {
    const receiver = await webhookReceiver(context);
    const statuses = [500, 302];
    receiver.answer = () => statuses.shift() ?? 200;
    const server = await site.startApart({ boards: { spring: campaign({ webhook: receiver.url }) } });
    const code = await visitor(server, 'spring').win('Ada@example.org');
    await until(async () => /answered 302/.test((await failures(server))[0]?.problem));
    await until(() => isEmpty(server));
    assert.deepEqual(
      [receiver.calls.length, new Set(receiver.calls.map(({ headers }) => headers['webhook-id'])).size],
      [3, 1],
    );
    for (const verb of ['redeem', 'undo'])
      accepted(await server.post(`spring/codes/${code}/${verb}`, undefined, OWNER));
    await until(() => isEmpty(server));

    const checker = new Webhook(accepted(await atRoot(server, 'GET', 'owner/overview')).webhookSecret);
    const events = receiver.calls.slice(2).map(({ body, headers }) => checker.verify(body, headers));
    assert.deepEqual(events.map(({ type }) => type).sort(), ['prize.claimed', 'prize.redeemed', 'prize.unredeemed']);
    const { board, prize, email, consent } = events[0].data;
    assert.deepEqual(
      [board, prize, events[0].data.code, email, consent],
      ['spring', 'coffee', code, 'ada@example.org', CONSENT],
    );
    assert.doesNotMatch(server.log(), /ada@/);
  });

  test('kill -9 loses neither a webhook in flight nor a mail that was put off', async (context) => {
    const [hooks, mail] = [await webhookReceiver(context), await mailReceiver(context)];
    const secret = `whsec_${Buffer.alloc(24, 7).toString('base64')}`;
    const [config, env] = [
      { boards: { spring: campaign({ webhook: hooks.url }) } },
      { ...mail.env, ARCADE_SCORES_WEBHOOK_SECRET: secret },
    ];
    [hooks.answer, mail.isBusy] = [() => new Promise(() => {}), true];
    const server = await site.startApart(config, { env });
    await visitor(server, 'spring').win('ada@example.org');
    await until(() => hooks.calls.length && mail.refusals);
    await server.stop('SIGKILL');
    [hooks.answer, mail.isBusy] = [() => 200, false];
    await site.start(server.address, config, { env });
    await until(() => isEmpty(server));
    const { body, headers } = hooks.calls[1];
    assert.equal(headers['webhook-id'], hooks.calls[0].headers['webhook-id']);
    assert.deepEqual(
      mail.mails.map(({ to, code }) => [to, code]),
      [['ada@example.org', new Webhook(secret).verify(body, headers).data.code]],
    );
  });

  test('two processes send each message once, also to a receiver that is slower than a lease', async (context) => {
    const receiver = await webhookReceiver(context);
    receiver.answer = () => new Promise((resolve) => setTimeout(resolve, receiver.calls.length === 1 ? 6500 : 0, 200));
    const config = { boards: { spring: campaign({ webhook: receiver.url }) } };
    const first = await site.startApart(config);
    const servers = [first, await site.start(first.address, config)];
    const codes = await times(20, (index) => visitor(servers[index % 2], 'spring').win());
    await until(() => isEmpty(first));
    assert.deepEqual(receiver.calls.map(({ body }) => JSON.parse(body).data.code).sort(), codes.sort());
  });

  test('with mail the code is never on the screen, and a mistyped address can be put right', async (context) => {
    const { mails, env } = await mailReceiver(context);
    const prizes = [{ ...COFFEE, label: '<b>Café</b>', expires: '2099-04-30' }];
    const server = await site.startApart({ boards: { spring: campaign({ prizes }) } }, { env });
    const ada = visitor(server, 'spring');
    const mailState = async () => (await ada.status()).prizes[0].mail;
    assert.equal(await ada.win('nobody@example.org'), null);
    await until(async () => (await mailState()) === 'failed');
    assert.match((await failures(server))[0].problem, /550/);
    for (let repeat = 0; repeat < 3; repeat++)
      assert.doesNotMatch((await ada.claim('ada@example.org', { lang: 'es-MX' })).text, CODE);
    await until(() => isEmpty(server));
    assert.deepEqual([mails.map(({ to }) => to), await mailState()], [['ada@example.org'], 'sent']);
    for (const words of [
      /Has ganado: &lt;b&gt;Café/,
      /30 de abril de 2099/,
      /image\/gif/,
      /From: .*<cafe@example.org>/,
    ])
      assert.match(mails[0].words, words);
    const { prizes: shown } = await ada.status();
    assert.deepEqual([shown[0].code, shown[0].qr], [null, null]);
    accepted(await server.post(`spring/codes/${mails[0].code}/redeem`, undefined, OWNER));
  });

  test('a prize that no mail has delivered goes back into a stock that has run out, after a week', async (context) => {
    const [hooks, { mails, env }] = [await webhookReceiver(context), await mailReceiver(context)];
    const boards = {
      plenty: campaign({ prizes: [{ ...COFFEE, stock: 2 }] }),
      own: campaign(),
      spring: campaign({ prizes: [{ ...COFFEE, stock: 4 }], webhook: hooks.url }),
    };
    const server = await site.startApart({ boards }, { env });
    accepted(await server.post('own/prizes/coffee/codes', 'OWN-CODE', OWNER));
    const prizeOf = async (player) => (await player.status()).prizes[0];
    async function claimAs(board, ...addresses) {
      const player = visitor(server, board);
      await player.play();
      for (const address of addresses) {
        accepted(await player.claim(address));
        await until(async () => (await prizeOf(player)).mail !== 'waiting');
      }
      return player;
    }
    const [spare, owned] = [await claimAs('plenty', 'nobody@a.org'), await claimAs('own', 'nobody@a.org')];
    const [once, twice] = [
      await claimAs('spring', 'nobody@a.org'),
      await claimAs('spring', 'nobody@b.org', 'nobody@c.org'),
    ];
    const delivered = await claimAs('spring', 'ada@example.org', 'nobody@d.org');
    await server.skip(6 * 86_400);
    const recent = await claimAs('spring', 'nobody@e.org');
    await until(() => hooks.taken().length === 6);
    await server.skip(86_400);

    const withdrawn = () => hooks.taken().filter(({ type }) => type === 'prize.withdrawn');
    await until(() => withdrawn().length === 2);
    const states = await Promise.all([once, twice, owned, delivered, recent, spare].map((player) => player.states()));
    assert.deepEqual(states.flat(), ['won', 'won', 'won', 'claimed', 'claimed', 'claimed']);
    const { prizes, failures: left } = accepted(await server.get('spring/report', OWNER));
    assert.deepEqual([prizes[0].claimed, prizes[0].left, left[0].count], [2, 2, 2]);
    const { code, email } = withdrawn()[0].data;
    assert.deepEqual([email, (await server.get(`spring/codes/${code}`, OWNER)).status], [null, 404]);
    accepted(await server.post(`spring/codes/${mails[0].code}/redeem`, undefined, OWNER));

    await claimAs('own', 'bo@example.org');
    assert.match(mails.at(-1).words, /OWN-CODE/);
    assert.deepEqual(await owned.states(), ['out-of-stock']);
    accepted(await once.claim('cy@example.org'));
    await until(() => mails.at(-1).to === 'cy@example.org');
  });

  test('the winner of a top place is mailed after closing, with nobody asking', async (context) => {
    const { mails, env } = await mailReceiver(context);
    const spring = campaign({ closes: '2027-03-31', prizes: [{ ...COFFEE, for: 'top 1' }] });
    const server = await site.startApart({ boards: { spring } }, { env, at: '2027-03-31T23:00:00Z' });
    for (const points of [20, 30, 10]) {
      const entrant = visitor(server, 'spring');
      await entrant.play(points);
      accepted(await entrant.claim(`p${points}@example.org`));
    }
    await server.skip(3600);
    await until(async () => mails.length && (await isEmpty(server)));
    assert.deepEqual(
      mails.map(({ to, code }) => [to, CODE.test(code)]),
      [['p30@example.org', true]],
    );
  });
});
