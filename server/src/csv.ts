import { setImmediate as nextTurn } from 'node:timers/promises';
import { timeOf } from './ids.js';
import { pageOfScores } from './store/owner.js';
import { dayOfList, type Database } from './store/schema.js';

type Page = Awaited<ReturnType<typeof pageOfScores>>;

/** The name comes first, where its quotes hold even in a spreadsheet that splits lines at semicolons. */
const HEADER = 'name,id,day,posted,measure,value,outcome,redeemed,account';

/** What a spreadsheet could take for a formula, a number, a truth value or a date. */
const NOT_PLAIN = /^(\P{L}|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[ ,./-]*\d)/iu;

const asText = (text: string) => `"${NOT_PLAIN.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
const asTime = (time: number | null) => (time === null ? '' : new Date(time).toISOString());

function line({ id, list, name, account, result, redeemed_at }: Page[number]): string {
  const { measure, outcome } = JSON.parse(result);
  const cells = [asText(name), id, dayOfList(list), asTime(timeOf(id)), asText(measure.name), measure.value, outcome];
  return `${[...cells, asTime(redeemed_at), account && asText(account)].join()}\r\n`;
}

/** The first page is read before the answer begins, so that a database that is away still gets its status. */
export async function exportCsv(db: Database, board: string): Promise<ReadableStream<Uint8Array>> {
  let page = await pageOfScores(db, board, '');
  return new ReadableStream({
    // The byte-order mark tells Excel that this is UTF-8.
    start: (stream) => stream.enqueue(Buffer.from(`\ufeff${HEADER}\r\n`)),
    async pull(stream) {
      const last = page.at(-1);
      if (!last) return stream.close();
      stream.enqueue(Buffer.from(page.map(line).join('')));
      await nextTurn();
      page = await pageOfScores(db, board, last.id);
    },
  });
}
