import { setImmediate as nextTurn } from 'node:timers/promises';
import { asTime } from './campaign/calendar.js';
import { timeOf } from './ids.js';
import { pageOfClaims } from './store/claims.js';
import { pageOfScores } from './store/owner.js';
import { dayOfList, type Database } from './store/schema.js';

/** What a spreadsheet could take for a formula, a number, a truth value or a date. */
const NOT_PLAIN = /^(\P{L}|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[ ,./-]*\d)/iu;
/** An address or a code may start with a digit, and is still taken for text once it has a letter that no number has. */
const PLAIN_FROM_DIGIT = /^\d[\w.+-]*@|^(?=.*[a-df-z])\d[a-z\d]{3}-?[a-z\d]{4}/i;

const quoted = (text: string, isPlain: boolean) => `"${isPlain ? '' : "'"}${text.replaceAll('"', '""')}"`;
const asText = (text: string) => quoted(text, !NOT_PLAIN.test(text));
const asId = (text: string | null) => text && quoted(text, PLAIN_FROM_DIGIT.test(text) || !NOT_PLAIN.test(text));

/** The first page is read before the answer begins, so that a database that is away still gets its status. */
async function streamCsv<Row extends { id: string }>(
  header: string,
  pageAfter: (id: string) => Promise<Row[]>,
  cellsOf: (row: Row) => unknown[],
): Promise<ReadableStream<Uint8Array>> {
  let page = await pageAfter('');
  return new ReadableStream({
    // The byte-order mark tells Excel that this is UTF-8.
    start: (stream) => stream.enqueue(Buffer.from(`\ufeff${header}\r\n`)),
    async pull(stream) {
      const last = page.at(-1);
      if (!last) return stream.close();
      stream.enqueue(Buffer.from(page.map((row) => `${cellsOf(row).join()}\r\n`).join('')));
      await nextTurn();
      page = await pageAfter(last.id);
    },
  });
}

/** The name comes first, where its quotes hold even in a spreadsheet that splits lines at semicolons. */
export const scoresCsv = (db: Database, board: string) =>
  streamCsv(
    'name,id,day,posted,measure,value,outcome,redeemed,account',
    (after) => pageOfScores(db, board, after),
    ({ id, list, name, account, result, redeemed_at }) => {
      const { measure, outcome } = JSON.parse(result);
      const cells = [
        asText(name),
        id,
        dayOfList(list),
        asTime(timeOf(id)),
        asText(measure.name),
        measure.value,
        outcome,
      ];
      return [...cells, asTime(redeemed_at), account && asText(account)];
    },
  );

export const claimsCsv = (db: Database, board: string) =>
  streamCsv(
    'email,account,prize,label,code,claimed,redeemed,shop,mail,consented,consent,opt_in',
    (after) => pageOfClaims(db, board, after),
    ({ email, account, prize, label, code, claimed_at, redeemed_at, shop, mail, entered_at, consent, opt_in }) => [
      asId(email),
      account && asText(account),
      asText(prize),
      asText(label),
      asId(code),
      asTime(claimed_at),
      asTime(redeemed_at),
      shop && asText(shop),
      mail,
      asTime(entered_at),
      consent && asText(consent),
      opt_in && asText(opt_in),
    ],
  );
