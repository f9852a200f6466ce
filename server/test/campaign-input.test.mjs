// Dates and files of codes, as people type and save them.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { campaign, visitor } from './support/campaigns.mjs';
import { OWNER, accepted, refused, scratch, startServer } from './support/servers.mjs';

const DATES = {
  '2027-03-31T22:00:00.000Z': [
    '2027-03-31',
    ' 2027-3-31 ',
    '2027/03/31',
    '2027.03.31',
    '２０２７－０３－３１',
    '2027年3月31日',
    '2027–03–31',
  ].concat([
    '31/03/2027',
    '3/31/2027',
    '31.3.2027',
    '31 March 2027',
    'Wed, March 31st, 2027',
    '31-Mar-2027',
    'Mar. 31, 2027',
    '2027-03-31 24:00',
  ]),
  '2027-03-31T16:30:00.000Z': [
    '2027-03-31 18:30',
    '2027-03-31T18:30:00',
    '2027-03-31 6:30pm',
    '31 March 2027 at 6:30 P.M.',
    '2027-03-31T16:30:00.000Z',
  ].concat(['2027-03-31T19:30+03:00', '2027-03-31 11:30 -0500', '2027-03-31 16:30 UTC']),
  '2027-03-03T23:00:00.000Z': ['3/3/2027', '03.03.2027'],
  '2027-03-27T23:00:00.000Z': ['2027-03-27'],
};

const dated = Object.values(DATES).flat();
const boards = Object.fromEntries(
  dated.map((closes, index) => [`d${index}`, campaign({ closes, zone: 'europe/madrid' })]),
);
const server = await startServer(
  { rateLimit: 0, boards: { ...boards, spring: campaign() } },
  join(scratch, 'input.sqlite'),
);
after(() => server.stop());

test('a date means the same however it is typed', async () => {
  for (const [time, spellings] of Object.entries(DATES))
    for (const typed of spellings)
      assert.equal((await visitor(server, `d${dated.indexOf(typed)}`).status()).closes, time, typed);
});

const upload = (file) => server.post('spring/prizes/coffee/codes', file, OWNER);

const FILES = {
  'a bare list': 'A#-01\nB#-02\n',
  'a mark, Windows line ends and empty rows': '\ufeffCode\r\n\r\n A#-01 \r\nB#-02\r\n,,\r\n',
  'a title and semicolons':
    'sep=;\nSpring, 2027;;\n;;\nValue;Discount code;Note\n10,50;A#-01;a, b\n5;"B#-02";"two\nlines"',
  'tabs and a repeated heading': 'id\tCODE\n1\tA#-01\nid\tCODE\n2\tB#-02',
  'commas and quoted semicolons': '"a;b",coupon_code\r"x;y",A#-01\rz;z,B#-02',
  'cells that are kept as text': 'code\n"=""A#-01"""\n\'B#-02',
  'another encoding in another column': 'note;code\ncaf\xe9;A#-01\n;B#-02',
};

for (const [index, [name, file]] of Object.entries(FILES).entries())
  test(`codes are read from ${name}`, async () => {
    const text = file.replaceAll('#', `X${index}`);
    assert.deepEqual(accepted(await upload(Buffer.from(text, text.includes('\xe9') ? 'latin1' : 'utf8'))), {
      added: 2,
      known: 0,
    });
    assert.deepEqual(
      [await visitor(server, 'spring').win(), await visitor(server, 'spring').win()],
      [`AX${index}-01`, `BX${index}-02`],
    );
  });

test('a file that cannot be trusted names its line, and imports nothing', async () => {
  for (const [file, reason] of [
    ['code\n123456789012\n1.23457E+11', /Line 3: .*lost digits/],
    ['code\n123456\n23456', /Line 3: .*leading zeros/],
    ['Gutscheinnummer\nAB-1234\nAB-1235', /Line 1: .*heading/],
    ['code\nAB-1234\nAB-1235\nTotal', /Line 4: .*total/],
    ['AB-1234,10\nAB-1235,10', /Line 1: .*several columns/],
    ['code,coupon\nAB-1234,AB-1235', /two headings/],
    ['code\nAB-1234\n01/03/2027', /Line 3: .*not a code/],
    ['code\nAB-1234\nab1234', /Line 3: .*line 2 only in letter case/],
    ['code\n"AB-1234', /not CSV/],
    ['AB-1234\n#AB-1235', /Line 2: .*not a code/],
    ['code\n\n', /no codes/],
    [Buffer.from('\ufeffAB-1234', 'utf16le'), /CSV UTF-8/],
    [Buffer.from('PK\x03\x04\x14\0'), /workbook/],
  ])
    refused(await upload(file), 400, 'bad-codes', reason);
  refused(await upload('A'.repeat(2 * 1024 * 1024 + 1)), 413, 'too-large');
  assert.ok(!accepted(await server.get('spring/report', OWNER)).prizes[0].ownCodes);
});
