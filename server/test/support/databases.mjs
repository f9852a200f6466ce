import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Sqlite from 'better-sqlite3';
import pg from 'pg';

export const run = promisify(execFile);

export const newFolder = () => mkdtempSync(join(tmpdir(), 'arcade-scores-'));

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Debian keeps PostgreSQL's programs off the PATH. */
function program(name) {
  const versions = existsSync('/usr/lib/postgresql') ? readdirSync('/usr/lib/postgresql') : [];
  const paths = versions.map((version) => `/usr/lib/postgresql/${version}/bin/${name}`);
  return paths.findLast(existsSync) ?? name;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export async function postgresUser(folder) {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = await Promise.all(
    ['-u', '-g'].map(async (flag) => Number((await run('id', [flag, 'postgres'])).stdout)),
  );
  chownSync(folder, uid, gid);
  return { uid, gid };
}

// Each kind gives `create()` for the address of an empty database, `query` and `tables` to look into one,
// `takeAway(address)` and `lock(address, table)`, which return the function that undoes them, and `close()`.

async function openSqlite() {
  const folder = newFolder();
  let count = 0;
  async function lock(address) {
    const file = new Sqlite(address).exec('begin exclusive');
    return () => file.close();
  }
  return {
    create: async () => join(folder, `${count++}.sqlite`),
    async query(address, text) {
      const file = new Sqlite(address);
      try {
        return /^select/i.test(text) ? file.prepare(text).all() : file.exec(text);
      } finally {
        file.close();
      }
    },
    async tables(address) {
      return (await this.query(address, "select name from sqlite_master where type = 'table'")).map(({ name }) => name);
    },
    takeAway: lock,
    lock,
    close: () => rmSync(folder, { recursive: true }),
  };
}

/** `files` replace or join those of the new cluster, by name. */
async function openPostgres(files = {}) {
  const [folder, port] = [newFolder(), await freePort()];
  const user = await postgresUser(folder);
  const data = join(folder, 'data');
  const call = (name, ...words) => run(program(name), ['-D', data, ...words], { ...user, cwd: folder });
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const start = () => call('pg_ctl', 'start', '-l', join(folder, 'log'), '-o', settings);
  const stop = () => call('pg_ctl', 'stop', '-m', 'immediate');
  const addressOf = (name) => `postgres://postgres@127.0.0.1:${port}/${name}`;
  async function query(address, text) {
    const client = new pg.Client(address);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }
  await call('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(data, name), text, { mode: 0o600 });
    if (user.uid) chownSync(join(data, name), user.uid, user.gid);
  }
  await start();
  let count = 0;
  return {
    async create() {
      const name = `scores_${count++}`;
      await query(addressOf('postgres'), `create database ${name}`);
      return addressOf(name);
    },
    query,
    tables: async (address) =>
      (await query(address, "select tablename from pg_tables where schemaname = 'public'")).map((row) => row.tablename),
    takeAway: () => stop().then(() => start),
    async lock(address, table) {
      const client = new pg.Client(address);
      await client.connect();
      await client.query(`begin; lock table ${table}`);
      return () => client.end();
    },
    close: () => stop().finally(() => rmSync(folder, { recursive: true })),
  };
}

/** All that a database holds, as text. */
export async function dump(databases, address) {
  const rowsOf = (table) => databases.query(address, `select * from ${table}`);
  return JSON.stringify(await Promise.all((await databases.tables(address)).map(rowsOf)));
}

export const DATABASES = { SQLite: openSqlite, PostgreSQL: openPostgres };
