// A campaign as its owner runs it.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { CODE, COFFEE, CONSENT, atRoot, campaign, visitor, webhookReceiver } from './support/campaigns.mjs';
import { dump } from './support/databases.mjs';
import { play } from './support/play.mjs';
import { CLI, OWNER, accepted, launch, refused, saveConfig, sign, until } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const DAY = 24 * 60 * 60;
const OPT_IN = '=Tell me "more"';

const boards = {
  spring: campaign({ entry: { email: true, consent: CONSENT, optIn: OPT_IN } }),
  own: campaign({ prizes: [{ ...COFFEE, stock: 10 }] }),
  moderated: campaign(),
};

onEachDatabase({ boards }, (site) => {
  const report = async (server, board = 'spring') => accepted(await server.get(`${board}/report`, OWNER));
  const stored = (server) => dump(site.databases, server.address);

  test('the report counts players, games, first wins, claims and redemptions by day', async () => {
    const spring = campaign({
      zone: 'Asia/Tokyo',
      levels: [{ id: 'a' }, { id: 'b' }],
      prizes: [{ ...COFFEE, stock: 5 }],
    });
    const server = await site.startApart({ boards: { spring } }, { at: '2027-03-01T16:00:00Z' });
    const [ada, bea] = [visitor(server, 'spring'), visitor(server, 'spring')];
    await bea.status();
    await ada.play(100, 'a');
    await ada.play(100, 'a');
    const { code } = accepted(await ada.claim()).prizes[0];
    await server.skip(DAY);
    await ada.play(100, 'b');
    await bea.play(1, 'a');
    accepted(await server.post(`spring/codes/${code}/redeem`, undefined, OWNER));
    const { total, days, prizes } = await report(server);
    assert.deepEqual(total, { players: 2, games: 4, wins: [1, 1], claims: 1, redemptions: 1 });
    assert.deepEqual(days, [
      { day: '2027-03-02', players: 1, games: 2, wins: [1, 0], claims: 1, redemptions: 0 },
      { day: '2027-03-03', players: 2, games: 2, wins: [0, 1], claims: 0, redemptions: 1 },
    ]);
    assert.equal(prizes[0].left, 4);
  });

  test('claims are found by address or code, and exported as text with their consent', async () => {
    const [ada, sly] = [visitor(site.server, 'spring'), visitor(site.server, 'spring', sign({ sub: '@SUM(1)' }))];
    const code = await ada.win('1ada_l@example.org');
    await sly.play();
    accepted(await sly.claim('=1+1@example.org', { optIn: true }));
    const found = async (text) =>
      accepted(await site.server.post('spring/claims/search', { text }, OWNER)).claims.map(({ email }) => email);
    for (const text of [' 1ADA_L@example.org ', 'a_l', code.toLowerCase()])
      assert.deepEqual(await found(text), ['1ada_l@example.org']);
    assert.deepEqual([await found('%'), await found("'"), (await found('')).length], [[], [], 2]);

    const rows = parse((await site.server.get('spring/claims.csv', OWNER)).text, { columns: true, bom: true });
    assert.deepEqual(
      rows.map(({ email, account, consent, opt_in }) => [email, account, consent, opt_in]),
      [
        ['1ada_l@example.org', '', CONSENT, ''],
        ["'=1+1@example.org", "'@SUM(1)", CONSENT, `'${OPT_IN}`],
      ],
    );
    assert.equal(rows[0].code, code);
    assert.ok(Math.abs(Date.parse(rows[0].consented) - Date.now()) < 60_000);
  });

  test("a prize with the owner's own codes gives each once, and lasts as long as they do", async () => {
    const upload = (file) => site.server.post('own/prizes/coffee/codes', file, OWNER);
    refused(await upload('code\nSave-01\n1.2E+11'), 400, 'bad-codes', /^Line 3/);
    assert.deepEqual(accepted(await upload('Save-01\nSave-02\nSave-01')), { added: 2, known: 1 });
    const codes = [await visitor(site.server, 'own').win(), await visitor(site.server, 'own').win()];
    assert.deepEqual(codes.sort(), ['Save-01', 'Save-02']);
    const late = visitor(site.server, 'own');
    await late.play();
    refused(await late.claim(), 409, 'out-of-stock');
    assert.deepEqual(accepted(await upload('SAVE-02\nSave-03\nSave-04')), { added: 2, known: 1 });
    assert.equal(accepted(await late.claim()).prizes[0].code, 'Save-03');
    assert.deepEqual(accepted(await site.server.call('DELETE', 'own/prizes/coffee/codes', undefined, OWNER)), {
      removed: 1,
    });
    assert.equal((await report(site.server, 'own')).prizes[0].left, 0);
    accepted(await site.server.post('own/codes/save03/redeem', undefined, OWNER));
    refused(await site.server.post('own/codes/save04/redeem', undefined, OWNER), 404, 'not-found');
  });

  test('a removed name leaves the list and stays off it, and a removed score takes its win along', async () => {
    const rude = visitor(site.server, 'moderated');
    const remove = async (path) =>
      assert.equal((await site.server.call('DELETE', `moderated/scores/${path}`, undefined, OWNER)).status, 204);
    const { id } = await rude.play(100, undefined, 'Rude');
    assert.deepEqual(
      accepted(await site.server.post('moderated/scores/search', { text: 'rUD' }, OWNER)).scores.map(
        (score) => score.id,
      ),
      [id],
    );
    await remove(`${id}/name`);
    await rude.play(50, undefined, 'RUDE');
    refused(await rude.post('name', { name: 'rude' }), 400, 'bad-name');
    assert.deepEqual([accepted(await site.server.get('moderated/scores')).scores, await rude.states()], [[], ['won']]);
    await remove(id);
    assert.deepEqual([await rude.states(), (await report(site.server, 'moderated')).total.wins], [['available'], [0]]);
  });

  test('a rehearsal before opening costs no stock and no code, and leaves no mark', async (context) => {
    const receiver = await webhookReceiver(context);
    const spring = campaign({
      opens: '2027-03-01',
      tries: 1,
      webhook: receiver.url,
      prizes: [{ ...COFFEE, stock: 1 }],
    });
    const server = await site.startApart({ boards: { spring } }, { at: '2027-02-28T12:00:00Z' });
    accepted(await server.post('spring/prizes/coffee/codes', 'OWN-CODE-1', OWNER));
    const before = await report(server);
    const rehearse = async () =>
      visitor(server, `spring~${accepted(await server.post('spring/rehearsal', {}, OWNER)).key}`);
    const owner = await rehearse();
    await owner.play(1, undefined, 'Boss');
    const code = await owner.win('boss@example.org');
    assert.match(code, CODE);
    refused(await server.post(`spring/codes/${code}/redeem`, undefined, OWNER), 404, 'not-found');
    assert.equal(accepted(await atRoot(server, 'POST', `codes/${code}/redeem`)).rehearsal, true);
    await until(() => receiver.taken().length === 2);
    assert.deepEqual(
      receiver
        .taken()
        .map(({ type, data }) => `${type} ${data.board}`)
        .sort(),
      ['rehearsal.claimed spring', 'rehearsal.redeemed spring'],
    );
    assert.deepEqual([await report(server), accepted(await server.get('spring/scores')).scores], [before, []]);
    refused(await visitor(server, 'spring~guess').post('games'), 404, 'not-found');

    await rehearse();
    refused(await owner.post('status'), 404, 'not-found');
    assert.doesNotMatch(await stored(server), /boss/i);
    await server.skip(DAY);
    assert.equal(await visitor(server, 'spring', owner.player).win('boss@example.org'), 'OWN-CODE-1');
  });

  test('a person is exported and erased on every board, and still gets no second prize', async (context) => {
    const receiver = await webhookReceiver(context);
    receiver.answer = () => 500;
    const server = await site.startApart({
      boards: { spring: campaign({ webhook: receiver.url }), autumn: campaign() },
    });
    const [ada, again, bea] = [
      visitor(server, 'spring', sign({ sub: 'ada-7' })),
      visitor(server, 'spring'),
      visitor(server, 'spring'),
    ];
    await ada.play(5, undefined, 'Ada L');
    const code = await ada.win('ada@example.org');
    await visitor(server, 'autumn').win('ADA@example.org');
    await bea.win('bea@example.org');
    const about = async (verb, person) => accepted(await atRoot(server, 'POST', `people/${verb}`, { person }));
    const { claims, scores } = await about('export', ' Ada@Example.org');
    assert.deepEqual(
      claims.map(({ board, consent }) => [board, consent]),
      [
        ['spring', CONSENT],
        ['autumn', CONSENT],
      ],
    );
    assert.deepEqual(
      scores.map(({ name }) => name),
      ['Ada L', null, null],
    );
    for (const person of [code, 'ada-7']) assert.equal((await about('export', person)).claims[0].code, code);

    assert.deepEqual(await about('erase', 'ada@example.org'), { claims: 2, scores: 3 });
    await ada.play();
    assert.equal(accepted(await ada.claim('ada@example.org')).prizes[0].code, code);
    await about('erase', 'ada-7');
    assert.doesNotMatch(await stored(server), /ada@|ada-7|Ada L/);
    assert.match(await stored(server), /bea@example.org/);
    await again.play();
    refused(await again.claim('ada@example.org'), 409, 'already-claimed');
    accepted(await server.post(`spring/codes/${code}/redeem`, undefined, OWNER));
  });

  test('a corrected address is kept nowhere, and an erased entrant is signed up no longer', async (context) => {
    const receiver = await webhookReceiver(context);
    receiver.answer = () => 500;
    const prizes = [COFFEE, { id: 'cup', label: 'A cup', for: 'top 1' }];
    const server = await site.startApart({
      boards: { spring: campaign({ closes: '2099-01-01', webhook: receiver.url, prizes }) },
    });
    const ada = visitor(server, 'spring');
    await ada.win('old@example.org');
    accepted(await ada.claim('new@example.org'));
    assert.doesNotMatch(await stored(server), /old@/);
    accepted(await atRoot(server, 'POST', 'people/erase', { person: 'new@example.org' }));
    assert.deepEqual(await ada.states(), ['claimed', 'available']);
    if (site.kind === 'SQLite')
      for (const suffix of ['', '-wal'])
        assert.doesNotMatch(readFileSync(server.address + suffix, 'latin1'), /(old|new)@/);
    refused(
      await server.post('spring/settings', { closes: '2020-01-01' }, OWNER),
      400,
      'bad-settings',
      /decide the top places/,
    );
  });

  test('a further level takes no prize from those who had won them all, but a removed score does', async () => {
    const withLevels = (...ids) => ({
      boards: { spring: campaign({ levels: ids.map((id) => ({ id })), prizes: [{ ...COFFEE, for: 'all-levels' }] }) },
    });
    const first = await site.startApart(withLevels('a', 'b'));
    const [ada, bea] = [visitor(first, 'spring'), visitor(first, 'spring')];
    for (const player of [ada, bea]) await player.play();
    const { id } = await ada.play();
    const server = await site.start(first.address, withLevels('a', 'b', 'c'));
    const states = () => Promise.all([ada, bea].map(({ player }) => visitor(server, 'spring', player).states()));
    await visitor(server, 'spring', bea.player).play();
    assert.deepEqual(await states(), [['won'], ['available']]);
    await server.call('DELETE', `spring/scores/${id}`, undefined, OWNER);
    assert.deepEqual(await states(), [['available'], ['available']]);
  });

  test('addresses go by themselves after keep, also from a board that has left the file', async () => {
    const both = { spring: campaign({ closes: '2027-03-31', keep: 10 }), endless: campaign({ keep: 20 }) };
    const first = await site.startApart({ boards: both }, { at: '2027-03-31T12:00:00Z' });
    await visitor(first, 'spring').win('ada@example.org');
    await visitor(first, 'endless').win('bea@example.org');
    await first.stop();
    const server = await site.start(
      first.address,
      { boards: { endless: both.endless } },
      { at: '2027-04-10T23:00:00Z' },
    );
    assert.match(await stored(first), /ada@/);
    await server.skip(2 * 3600);
    await until(async () => !/ada@/.test(await stored(first)));
    assert.match(await stored(first), /bea@/);
    await server.skip(10 * DAY);
    await until(async () => !/bea@/.test(await stored(first)));
    const other = visitor(server, 'endless');
    await other.play();
    refused(await other.claim('bea@example.org'), 409, 'already-claimed');
  });

  test('dates, stock, texts and difficulty change while it runs, from the page or the file', async (context) => {
    const file = saveConfig(`{ "rateLimit": 0, "boards": { "spring": { // Our spring
      "game": "stone-match", "options": { "rules": "quest", "goals": "score 10" }, "closes": "2099-01-31",
      "levels": [{ "id": "a", "moves": 3 }, { "id": "b", "moves": 4 }],
      "prizes": [{ "id": "coffee", "label": "Coffee", "for": "win", "stock": 1, "per-day": 9 }] } } }`);
    const server = await launch(CLI, ['--config', file, '--db', await site.databases.create(), '--port', '0']);
    context.after(() => server.stop());
    const ada = visitor(server, 'spring');
    const finish = async (dealt) => {
      await server.skip(30);
      return accepted(await server.post('spring/scores', { ticket: dealt.ticket, record: play(dealt).record }));
    };
    await finish(accepted(await ada.post('games')));
    const { prizes } = accepted(await ada.claim());
    const underWay = accepted(await ada.post('games', { level: 'b' }));

    const change = (changes) => server.post('spring/settings', changes, OWNER);
    const text = readFileSync(file, 'utf8');
    refused(await change({ 'levels.b.moves': 'many' }), 400, 'bad-settings', /levels\[1\]: moves must be/);
    refused(await change({ closes: '1/2/2099' }), 400, 'bad-settings', /closes: .*day or its month/);
    refused(await change({ game: './other.js' }), 400, 'bad-settings', /cannot be changed here/);
    assert.equal(readFileSync(file, 'utf8'), text);
    accepted(
      await change({
        closes: '2099-02-28',
        'levels.b.moves': '9',
        'levels.b.label': 'Bee',
        'prizes.coffee.stock': 2,
        'prizes.coffee.perDay': '',
        'prizes.coffee.label': 'Tea',
        'entry.consent': 'Yes.',
      }),
    );
    assert.match(readFileSync(file, 'utf8'), /Our spring/);
    const status = await ada.status();
    assert.deepEqual(
      [status.closes, status.levels[1].options.moves, status.levels[1].label, status.entry.consent],
      ['2099-03-01T00:00:00.000Z', 9, 'Bee', 'Yes.'],
    );
    assert.deepEqual([(await finish(underWay)).result.outcome, accepted(await ada.claim()).prizes], ['win', prizes]);
    assert.deepEqual(await visitor(server, 'spring').states(), ['available']);

    const good = readFileSync(file, 'utf8');
    writeFileSync(file, good.replace('"stock"', '"stok"'));
    await until(() => /not in force.*prizes\[0\]: "stok"/.test(server.log()));
    assert.match(accepted(await atRoot(server, 'GET', 'owner/overview')).problem, /stok/);
    writeFileSync(
      file,
      good.replace('"levels": [', '"levels": [{ "id": "new" },').replace('"id": "coffee"', '"id": "tea"'),
    );
    await until(async () => (await ada.status()).levels.length === 3);
    const { levels, prizes: after } = await ada.status();
    assert.deepEqual(
      levels.map(({ open, stars }) => open && stars > 0),
      [false, true, true],
    );
    assert.equal(after.find(({ id }) => id === 'coffee').code, prizes[0].code);
    accepted(await server.post(`spring/codes/${prizes[0].code}/redeem`, undefined, OWNER));
  });
});
