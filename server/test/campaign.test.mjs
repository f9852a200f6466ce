// A campaign as its visitors meet it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CODE, COFFEE, CONSENT, campaign, visitor } from './support/campaigns.mjs';
import { CLAIM } from './support/play.mjs';
import { OWNER, accepted, refused, sign, times } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const DAY = 24 * 60 * 60;
const levels = [{ id: 'one', label: 'First', text: 'Go on.' }, { id: 'two' }, { id: 'three', lowest: true }];
const MARCH = { opens: '2027-03-01', closes: '2027-03-31', zone: 'Europe/Madrid' };

const boards = {
  spring: campaign(),
  levels: campaign({ levels, tries: 4, prizes: [{ ...COFFEE, for: 'all-levels' }] }),
  two: campaign({ prizes: [COFFEE, { id: 'cake', label: 'Cake', for: 'score 500' }] }),
  scarce: campaign({ prizes: [{ ...COFFEE, stock: 7 }] }),
  signed: { ...CLAIM, signed: true, prizes: [COFFEE] },
  bare: { ...CLAIM, prizes: [COFFEE] },
  listed: campaign(),
  hidden: campaign({ list: false }),
  plain: CLAIM,
};

onEachDatabase({ boards }, (site) => {
  const startWith = (board, at, more) => site.startApart({ boards: { spring: campaign(board) }, ...more }, { at });

  test("it opens and closes by its zone's days, and a game that was begun before closing counts", async () => {
    const server = await startWith({ ...MARCH, tries: 1 }, '2027-02-28T22:58:00Z');
    const ada = visitor(server, 'spring');
    const { state, opens, closes, triesLeft } = await ada.status();
    assert.deepEqual(
      [state, opens, closes, triesLeft],
      ['upcoming', '2027-02-28T23:00:00.000Z', '2027-03-31T22:00:00.000Z', 1],
    );
    refused(await ada.post('games'), 403, 'not-open', /opens at 2027-02-28T23/);
    await server.skip(120);
    await ada.play(5);
    refused(await ada.post('games'), 403, 'no-tries');
    await server.skip(31 * DAY - 3600 - 120);
    const key = { 'idempotency-key': 'last' };
    const dealt = accepted(await ada.post('games', {}, key));
    await server.skip(2 * DAY);
    assert.equal((await ada.status()).state, 'closed');
    refused(await ada.post('games'), 403, 'not-open', /closed/);
    assert.deepEqual(accepted(await ada.post('games', {}, key)), dealt);
    await ada.finish(dealt, 100);
    assert.match(accepted(await ada.claim()).prizes[0].code, CODE);
  });

  test('a win opens the next level, tries are shared, and only every level wins the prize', async () => {
    const ada = visitor(site.server, 'levels');
    const map = async () => (await ada.status()).levels.map(({ open, stars }) => (open ? stars : 'locked'));
    assert.deepEqual((await ada.status()).levels[0], {
      ...levels[0],
      options: { lowest: false },
      stars: 0,
      open: true,
    });
    refused(await ada.post('games', { level: 'two' }), 403, 'locked');
    refused(await ada.post('games', { level: 'nine' }), 400, 'bad-request', /no level "nine"/);
    await ada.play(99, 'one');
    assert.deepEqual(await map(), [0, 'locked', 'locked']);
    await ada.play(100, 'one');
    await ada.play(100);
    assert.deepEqual(await map(), [1, 1, 0]);
    refused(await ada.claim(), 409, 'not-a-win');
    const last = accepted(await ada.post('games', { level: 'three' }));
    assert.deepEqual([last.options, (await ada.status()).triesLeft], [{ lowest: true }, 0]);
    await ada.finish(last, 100);
    assert.deepEqual(await ada.states(), ['won']);
  });

  test('a claim that is refused loses nothing, and the same claim again gives the same answer', async () => {
    const ada = visitor(site.server, 'spring');
    await ada.play();
    for (const email of [
      '',
      'ada',
      'ada@example',
      'ada@example,org',
      'a@b@example.org',
      'a..b@example.org',
      7,
      null,
      'a@example.org\nbcc:b@example.org',
    ])
      refused(await ada.claim(email), 400, 'bad-email');
    for (const consent of [undefined, false, 'false', 'An older wording.', {}])
      refused(await ada.claim('ada@example.org', { consent }), 400, 'no-consent');
    const answers = (await times(5, () => ada.claim('ada@example.org', { consent: CONSENT }))).map(accepted);
    const { code } = answers[0].prizes[0];
    assert.match(code, CODE);
    for (const answer of answers)
      assert.deepEqual(answer, { prizes: [{ id: 'coffee', label: 'A free coffee', code }] });
    await ada.play();
    assert.deepEqual(accepted(await ada.claim('ada.king@example.org')), answers[0]);
    const [prize] = (await ada.status()).prizes;
    assert.deepEqual([prize.state, prize.code, prize.email], ['claimed', code, 'ada.king@example.org']);
  });

  test('an address is one person however it is typed, and its second claimant never sees the code', async () => {
    const code = await visitor(site.server, 'spring').win('Bea.Ruiz@gmail.com');
    const other = visitor(site.server, 'spring');
    await other.play();
    const spellings = [
      ' BEA.RUIZ@GMAIL.COM\n',
      'bea.ruiz @gmail. com',
      'ｂｅａ.ruiz＠gmail.com',
      'bea.ruiz@gmail.com\u200b.',
    ];
    for (const email of [...spellings, 'Bea <bea.ruiz@gmail.com>', 'mailto:bearuiz+x@googlemail.com']) {
      const answer = await other.claim(email);
      refused(answer, 409, 'already-claimed');
      assert.ok(!answer.text.includes(code));
    }
    assert.doesNotMatch(JSON.stringify(await other.status()), CODE);
    assert.notEqual(accepted(await other.claim('bea.ruiz@example.org')).prizes[0].code, code);
    refused(await other.claim('bea.ruiz@gmail.com'), 409, 'already-claimed');
  });

  test('an address that was corrected away has still had its prize, and corrections have a limit', async () => {
    const [first, second] = [visitor(site.server, 'spring'), visitor(site.server, 'spring')];
    await first.win('cy@example.org');
    for (let change = 0; change < 5; change++) accepted(await first.claim(`cy${change}@example.org`));
    refused(await first.claim('cy5@example.org'), 403, 'no-corrections');
    await second.play();
    refused(await second.claim('cy@example.org'), 409, 'already-claimed');
  });

  test('each prize goes to a person once, as it is earned', async () => {
    const [phone, laptop] = [visitor(site.server, 'two'), visitor(site.server, 'two')];
    const code = await phone.win('di@example.org');
    assert.deepEqual(await phone.states(), ['claimed', 'available']);
    await laptop.play(500);
    const answer = accepted(await laptop.claim('di@example.org'));
    assert.deepEqual(
      answer.prizes.map(({ id }) => id),
      ['cake'],
    );
    assert.deepEqual(accepted(await laptop.claim('di@example.org')), answer);
    await phone.play(600);
    assert.deepEqual(
      accepted(await phone.claim('di@example.org')).prizes.map((prize) => prize.code),
      [code],
    );
  });

  test("a second prize under another address leaves the first one's alone, and each is corrected apart", async () => {
    const tablet = visitor(site.server, 'two');
    const emails = async () => (await tablet.status()).prizes.map(({ email }) => email);
    await tablet.win('eve@example.org');
    await tablet.play(500);
    for (let repeat = 0; repeat < 2; repeat++) accepted(await tablet.claim('flo@example.org'));
    assert.deepEqual(await emails(), ['eve@example.org', 'flo@example.org']);
    accepted(await tablet.claim('flo@example.org', { was: 'eve@example.org' }));
    assert.deepEqual(await emails(), ['flo@example.org', 'flo@example.org']);
  });

  test('a signed account is one person under any token, and without one an address is asked for', async () => {
    const as = (exp) => visitor(site.server, 'signed', sign({ sub: 'u1', exp }));
    await as(4e9).play();
    const answer = accepted(await as(5e9).post('claims'));
    assert.equal((await as(6e9).status()).prizes[0].code, answer.prizes[0].code);
    const guest = visitor(site.server, 'bare');
    await guest.play();
    refused(await guest.post('claims'), 400, 'bad-email');
  });

  test('fifty claims at once on two processes pass neither the stock nor one address', async () => {
    const servers = [site.server, await site.start()];
    const rush = async (board, emailOf) => {
      const winners = await times(50, async (index) => {
        const winner = visitor(servers[index % 2], board);
        return winner.play().then(() => winner);
      });
      const answers = await Promise.all(winners.map((winner, index) => winner.claim(emailOf(index))));
      return answers.map(({ body }) => body.code ?? body.prizes[0].code);
    };
    const codes = await rush('scarce', (index) => `rush${index}@example.org`);
    assert.equal(codes.filter((code) => code === 'out-of-stock').length, 43);
    assert.equal(new Set(codes.filter((code) => CODE.test(code))).size, 7);
    assert.deepEqual(await visitor(site.server, 'scarce').states(), ['out-of-stock']);
    const same = await rush('spring', () => 'same@example.org');
    assert.deepEqual(
      same.filter((code) => code !== 'already-claimed').map((code) => CODE.test(code)),
      [true],
    );
  });

  test("a win outlasts the day's share and the network's limit, but not the prize's last day", async () => {
    const prizes = [{ ...COFFEE, perDay: 3, expires: '2027-03-03' }];
    const server = await startWith({ ...MARCH, prizes, claimsPerNetwork: 2 }, '2027-03-02T12:00:00Z', { proxies: 1 });
    const winners = await times(7, () => visitor(server, 'spring'));
    await Promise.all(winners.map((winner) => winner.play()));
    const claim = (index, network) => winners[index].claim(undefined, {}, { 'x-forwarded-for': `192.0.2.${network}` });
    for (const index of [0, 1, 1]) accepted(await claim(index, 1));
    refused(await claim(2, 1), 429, 'claim-limit', /2 people a day/);
    accepted(await claim(3, 2));
    refused(await claim(4, 2), 409, 'out-of-stock', /tomorrow/);
    assert.deepEqual(await winners[4].states(), ['out-today']);
    await server.skip(DAY);
    for (const index of [2, 4]) accepted(await claim(index, 1));
    accepted(await claim(5, 3));
    assert.deepEqual(await visitor(server, 'spring').states(), ['out-of-stock']);
    await server.skip(DAY);
    refused(await claim(6, 1), 410, 'expired');
  });

  test('the top places are decided once the last game has ended, with or without a name', async () => {
    const prizes = [{ id: 'cup', label: 'A cup', for: 'top 3' }];
    const server = await startWith({ ...MARCH, prizes }, '2027-03-31T21:00:00Z');
    const [first, absent, tied, late, last] = await times(5, () => visitor(server, 'spring'));
    refused(await first.claim(), 409, 'not-a-win');
    await first.play(90, undefined, 'Ada');
    await first.play(80);
    await absent.play(50);
    await server.skip(1);
    await tied.play(50);
    await last.play(10);
    const dealt = accepted(await late.post('games'));
    accepted(await first.claim('typo@example.org'));
    accepted(await first.claim());
    accepted(await last.claim('typo@example.org'));
    for (const entrant of [first, tied]) assert.deepEqual(accepted(await entrant.claim()), { prizes: [] });
    await server.skip(3700);
    assert.deepEqual([await first.states(), await absent.states()], [['entered'], ['enterable']]);
    await late.finish(dealt, 70);
    const states = await Promise.all([first, absent, tied, late, last].map((each) => each.states()));
    assert.deepEqual(states.flat(), ['claimed', 'won', 'missed', 'won', 'missed']);
    assert.match(accepted(await absent.claim()).prizes[0].code, CODE);
  });

  test('a game that is left unfinished holds the top places up for seven hours', async () => {
    const server = await startWith({ ...MARCH, prizes: [{ ...COFFEE, for: 'top 1' }] }, '2027-03-31T21:59:00Z');
    const ada = visitor(server, 'spring');
    await ada.play(5);
    await server.deal('spring');
    await server.skip(6.9 * 3600);
    assert.deepEqual(await ada.states(), ['enterable']);
    await server.skip(0.2 * 3600);
    assert.deepEqual(await ada.states(), ['won']);
  });

  test('a score is on a list only once it has a name, which is never an address', async () => {
    const names = async (board) =>
      accepted(await site.server.get(`${board}/scores`)).scores.map(({ name, measure }) => `${name} ${measure.value}`);
    const [ada, bea] = [visitor(site.server, 'listed'), visitor(site.server, 'listed')];
    const { id } = await ada.play(70);
    await visitor(site.server, 'plain', ada.player).play(60);
    assert.equal((await bea.play(50, undefined, 'Bea')).rank, 1);
    assert.deepEqual(await names('listed'), ['Bea 50']);
    refused(await site.server.get(`listed/scores/${id}`), 404, 'not-found');
    refused(await ada.post('name', { name: 'ada@example.org' }), 400, 'bad-name', /email address/);
    accepted(await ada.post('name', { name: 'Ada' }));
    assert.deepEqual([await names('listed'), await names('plain')], [['Ada 70', 'Bea 50'], []]);
    assert.equal(accepted(await site.server.get(`listed/scores/${id}`)).rank, 1);

    const secret = await visitor(site.server, 'hidden').play(70, undefined, 'Cy');
    assert.deepEqual(accepted(await site.server.get(`hidden/scores?with=${secret.id}`)), { scores: [], own: null });
    refused(await site.server.get(`hidden/scores/${secret.id}`), 404, 'not-found');
    assert.equal(accepted(await site.server.get(`hidden/scores/${secret.id}`, OWNER)).name, 'Cy');
  });
});
