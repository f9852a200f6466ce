// A rehearsal is a board of its own under a secret name, so it shares no stock, list, count or person with the real one.
import { sql } from 'kysely';
import type { Board } from '../boards.js';
import { randomHex } from '../ids.js';
import { withBoard } from '../store/database.js';
import type { Database } from '../store/schema.js';
import { saveSetup } from '../store/setups.js';

/** It parts a board's name from a rehearsal's key. No name in the configuration has it. */
export const REHEARSAL_MARK = '~';

const BY_BOARD = [
  'tickets',
  'scores',
  'progress',
  'counts',
  'claims',
  'holders',
  'winners',
  'codes',
  'outbox',
] as const;
const BY_LIST = ['bests', 'tallies', 'seeds'] as const;

/** It is always open, has no limit on tries, and so can be played through in one sitting. */
export const asRehearsal = (board: Board, name: string): Board => ({
  ...board,
  name,
  rehearses: board.name,
  tries: 0,
});

/** Forgets the board's last rehearsal, and returns the key of a new one. */
export const beginRehearsal = (db: Database, board: Board): Promise<string> =>
  withBoard(db, board.name, async (locked) => {
    const prefix = board.name + REHEARSAL_MARK;
    const startsWith = (column: string, start: string) =>
      sql<boolean>`substr(${sql.ref(column)}, 1, ${sql.lit(start.length)}) = ${start}`;
    const earlier = await locked.deleteFrom('boards').where(startsWith('name', prefix)).returning('name').execute();
    for (const { name } of earlier) {
      for (const table of BY_BOARD) await locked.deleteFrom(table).where('board', '=', name).execute();
      for (const table of BY_LIST) await locked.deleteFrom(table).where(startsWith('list', name)).execute();
    }
    const key = randomHex();
    await saveSetup(locked, { ...board, name: prefix + key, closes: null });
    return key;
  });
