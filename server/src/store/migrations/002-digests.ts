import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { idPrefix } from '../../ids.js';
import { digestOf } from '../players.js';
import type { Database } from '../schema.js';
import { index, table } from './builders.js';

const PAGE_ROWS = 5000;

async function replacePlayers(db: Database, key: string): Promise<void> {
  await sql`create temporary table digests (player text primary key, digest text)`.execute(db);
  await sql`insert into digests (player)
    select player from scores where player != '' union select player from tickets`.execute(db);
  for (let after = ''; ;) {
    const { rows } = await sql<{ player: string }>`
      select player from digests where player > ${after} order by player limit ${PAGE_ROWS}`.execute(db);
    if (!rows.length) break;
    const values = rows.map(({ player }) => sql`(${player}, ${digestOf(key, player)})`);
    await sql`insert into digests values ${sql.join(values)}
      on conflict (player) do update set digest = excluded.digest`.execute(db);
    after = rows[rows.length - 1].player;
  }
  for (const name of ['scores', 'tickets', 'bests']) {
    const account = sql`, account = case when substr(player, 1, 7) = 'signed:' then substr(player, 8) end`;
    await sql`update ${sql.table(name)}
      set player = (select digest from digests where digests.player = ${sql.table(name)}.player)
      ${name === 'bests' ? sql`` : account} where player != ''`.execute(db);
  }
  await sql`drop table digests`.execute(db);
}

/** A deleted score lost its player, but its ticket did not. */
async function finishDeletions(db: Database): Promise<void> {
  const { rows } = await sql<{ board: string; ticket: string; player: string; deleted_at: number }>`
    select tickets.board, ticket, tickets.player, deleted_at from tickets join scores on ticket = tickets.id
    where deleted_at is not null`.execute(db);
  for (const { board, ticket, player, deleted_at } of rows) {
    await sql`update scores set player = ${player} where ticket = ${ticket} and redeemed_at is not null`.execute(db);
    await sql`update tickets set account = null where id = ${ticket}`.execute(db);
    await sql`update tickets set account = null
      where board = ${board} and player = ${player} and id < ${idPrefix(deleted_at + 1)} and not exists
        (select 1 from scores where player = ${player} and board = ${board} and deleted_at is null)`.execute(db);
  }
}

/** Stores each player as a keyed digest, with a signed one's account beside it where it can be erased. */
export async function digestPlayers(db: Database): Promise<void> {
  const key = randomBytes(32).toString('hex');
  await table(db, 'secrets', ['name'], { name: 'text', value: 'text' }).execute();
  await sql`insert into secrets values ('digest', ${key})`.execute(db);
  for (const name of ['scores', 'tickets']) await db.schema.alterTable(name).addColumn('account', 'text').execute();
  await db.schema.dropIndex('scores_list_player').execute();
  await replacePlayers(db, key);
  await index(db, 'scores', ['player', 'list']).execute();
  await finishDeletions(db);
}
