import { randomInt } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Board } from '../boards.js';
import { dayOf } from '../days.js';
import { addCounts, readCounts } from '../store/counts.js';
import { withBoard } from '../store/database.js';
import type { Claim, Database } from '../store/schema.js';

/** No two look alike, and with one vowel they spell few words. */
const SIGNS = '234679ACFHJKMQRWXY';
const GENERATED = new RegExp(`^[${SIGNS}]{4}-[${SIGNS}]{4}$`);
const IMPORT_ROWS = 500;

/** One spelling for a code, whatever its letter case, spaces and dashes. This is part of the stored format. */
export const keyOf = (code: string): string =>
  code
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{C}\u2212]/gu, '');

const newGroup = () => Array.from({ length: 4 }, () => SIGNS[randomInt(SIGNS.length)]).join('');

/** Those of these keys that any board has given out or holds ready. */
async function usedAmong(db: Database, keys: string[]): Promise<Set<string | null>> {
  const rows = await db
    .selectFrom('claims')
    .select('code_key')
    .where('code_key', 'in', keys)
    .unionAll(db.selectFrom('codes').select('code_key').where('code_key', 'in', keys))
    .execute();
  return new Set(rows.map(({ code_key }) => code_key));
}

const importedFor = (db: Database, board: string, prize: string) =>
  db
    .selectFrom('codes')
    .select('code_key')
    .where((it) => it.and({ board, prize }));

/** One of the owner's own codes if the prize has any, and otherwise a new one. */
export async function drawCode(locked: Database, board: string, prize: string) {
  const imported = await locked
    .deleteFrom('codes')
    .where('code_key', 'in', importedFor(locked, board, prize).orderBy('code_key').limit(1))
    .returning('code')
    .executeTakeFirst();
  if (imported) return { code: imported.code, isImported: true };
  for (;;) {
    const code = `${newGroup()}-${newGroup()}`;
    if (!(await usedAmong(locked, [keyOf(code)])).size) return { code, isImported: false };
  }
}

/** Has a code that nobody was given drawn again, if it is one of the owner's own. Resolves to whether it is. */
export async function returnCode(locked: Database, { board, prize, code }: Claim): Promise<boolean> {
  if (!code || GENERATED.test(code)) return false;
  await locked
    .insertInto('codes')
    .values({ code_key: keyOf(code), code, board, prize })
    .execute();
  return true;
}

/** Adds the codes that are new. It takes the board's lock for a few at a time, so that claims go on meanwhile. */
export async function importCodes(db: Database, board: Board, prize: string, codes: string[]) {
  const unique = [...new Map(codes.map((code) => [keyOf(code), code]))];
  let added = 0;
  for (let from = 0; from < unique.length; from += IMPORT_ROWS) {
    const some = new Map(unique.slice(from, from + IMPORT_ROWS));
    added += await withBoard(db, board.name, async (locked) => {
      const used = await usedAmong(locked, [...some.keys()]);
      const rows = [...some].flatMap(([code_key, code]) =>
        used.has(code_key) ? [] : { code_key, code, board: board.name, prize },
      );
      if (rows.length) await locked.insertInto('codes').values(rows).execute();
      await addCounts(locked, board.name, dayOf(board, Date.now()), { [`imported ${prize}`]: rows.length });
      return rows.length;
    });
    await nextTurn();
  }
  return { added, known: codes.length - added };
}

/** Takes back the imported codes that nobody has been given. */
export const discardCodes = (db: Database, board: Board, prize: string) =>
  withBoard(db, board.name, async (locked) => {
    const counts = await readCounts(locked, board.name, [`imported ${prize}`, `taken ${prize}`]);
    const removed = counts.of(`imported ${prize}`) - counts.of(`taken ${prize}`);
    await locked
      .deleteFrom('codes')
      .where('code_key', 'in', importedFor(locked, board.name, prize))
      .execute();
    await addCounts(locked, board.name, dayOf(board, Date.now()), { [`imported ${prize}`]: -removed });
    return { removed };
  });
