import type { ColumnDataType } from 'kysely';
import type { Database } from '../schema.js';

export const NUMBER = 'double precision';

export function table(db: Database, name: string, key: string[], columns: Record<string, ColumnDataType>) {
  return Object.entries(columns)
    .reduce(
      (builder, [column, type]) => builder.addColumn(column, type, (it) => it.notNull()),
      db.schema.createTable<string>(name),
    )
    .addPrimaryKeyConstraint(`${name}_key`, key as never[]);
}

export const index = (db: Database, name: string, columns: string[]) =>
  db.schema
    .createIndex([name, ...columns].join('_'))
    .on(name)
    .columns(columns);
