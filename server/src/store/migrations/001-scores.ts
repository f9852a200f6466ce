import type { Database } from '../schema.js';
import { NUMBER, index, table } from './builders.js';

export async function createTables(db: Database): Promise<void> {
  const steps = [
    table(db, 'boards', ['name'], { name: 'text', game: 'text', options: 'text' }),
    table(db, 'seeds', ['list'], { list: 'text', seed: 'text' }),
    table(db, 'tickets', ['id'], {
      id: 'text',
      board: 'text',
      list: 'text',
      player: 'text',
      day: 'text',
      seed: 'text',
    }),
    index(db, 'tickets', ['board', 'day', 'player']),
    table(db, 'scores', ['board', 'id'], {
      id: 'text',
      board: 'text',
      list: 'text',
      ticket: 'text',
      digest: 'text',
      rank: 'integer',
      result: 'text',
      sort_key: NUMBER,
      player: 'text',
      name: 'text',
    })
      .addColumn('redeemed_at', NUMBER)
      .addColumn('deleted_at', NUMBER)
      // Last, since SQLite reads through a long value to reach the columns after it.
      .addColumn('record', 'text', (it) => it.notNull()),
    index(db, 'scores', ['ticket']).unique(),
    index(db, 'scores', ['list', 'player']),
    table(db, 'bests', ['list', 'player'], { list: 'text', player: 'text', sort_key: NUMBER, score: 'text' }),
    index(db, 'bests', ['list', 'sort_key', 'score']),
    table(db, 'tallies', ['list', 'depth', 'parent', 'bucket'], {
      list: 'text',
      depth: 'integer',
      parent: NUMBER,
      bucket: NUMBER,
      players: 'integer',
    }),
  ];
  for (const step of steps) await step.execute();
}
