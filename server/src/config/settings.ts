import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { prepareBoard, type Board } from '../boards.js';
import { stateOf } from '../campaign/calendar.js';
import { REHEARSAL_MARK, asRehearsal } from '../campaign/rehearsal.js';
import { Refusal, SetupError, messageOf } from '../errors.js';
import { quote } from '../logic.js';
import { registerBoard } from '../registration.js';
import type { Database } from '../store/schema.js';
import { markAlive } from '../store/uptime.js';
import { prepareTable, type Table } from '../tables.js';
import type { Verifier } from '../verifier/verifier.js';
import { parseConfig, type Config } from './config.js';
import type { Secrets } from './secrets.js';

interface Version {
  readonly text: string;
  readonly config: Config;
  readonly boards: ReadonlyMap<string, Board>;
  readonly tables: ReadonlyMap<string, Table>;
}

function readText(file: string): string {
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new SetupError(`${file} cannot be read: ${messageOf(error)}`);
  }
}

/** Changes with the file, and with any game's module that it names. */
const stampOf = ({ text, config: { boards, tables } }: Pick<Version, 'text' | 'config'>) =>
  [text, ...[...boards, ...tables].map(({ source }) => source)].join();

/** A slip in a date must not give the top prizes away, which cannot be undone. */
function checkClosing(board: Board, before = board): void {
  const [was, is] = [before, board].map((each) => stateOf(each, Date.now()));
  if (was !== 'closed' && is === 'closed' && board.prizes.some(({ goal }) => goal.kind === 'top'))
    throw new SetupError(
      `${board.place}.closes: has passed, which would decide the top places at once. To close now, give a time a few minutes ahead`,
    );
}

/** The configuration in force. It follows its file, which is the only place where it is kept. */
export class Settings {
  /** Why the file, as it now is, is not in force. */
  problem: string | null = null;
  readonly #file: string;
  readonly #verifier: Verifier;
  readonly #secrets: Secrets;
  #version!: Version;
  #refusedStamp?: string;
  #changes: Promise<unknown> = Promise.resolve();

  private constructor(file: string, verifier: Verifier, secrets: Secrets) {
    this.#file = file;
    this.#verifier = verifier;
    this.#secrets = secrets;
  }

  /** Throws `SetupError`. */
  static async read(file: string, verifier: Verifier, secrets: Secrets): Promise<Settings> {
    const settings = new Settings(file, verifier, secrets);
    settings.#version = await settings.#check(readText(file));
    return settings;
  }

  get text(): string {
    return this.#version.text;
  }

  get config(): Config {
    return this.#version.config;
  }

  get boards(): Board[] {
    return [...this.#version.boards.values()];
  }

  /** A rehearsal's name gives a board whether or not the owner has begun that rehearsal. */
  board(name: string): Board | undefined {
    const [own] = name.split(REHEARSAL_MARK);
    const board = this.#version.boards.get(own);
    return board && own !== name ? asRehearsal(board, name) : board;
  }

  /** Throws `Refusal`. */
  table(name: string): Table {
    const table = this.#version.tables.get(name);
    if (!table) throw new Refusal('not-found', `There is no table ${quote(name)}`);
    return table;
  }

  /** Throws `SetupError` if the boards do not fit what the database holds. */
  async register(transaction: Database, { boards } = this.#version): Promise<void> {
    const uptime = await markAlive(transaction);
    for (const board of boards.values()) await registerBoard(transaction, board, this.#verifier, uptime);
  }

  /** Takes up a change to the file, or to a game's module. One with a mistake is logged, and changes nothing. */
  reload(db: Database): Promise<void> {
    return this.#inTurn(async () => {
      // A pipe can be read only once, and an editor may be about to put the file back.
      if (!statSync(this.#file, { throwIfNoEntry: false })?.isFile()) return;
      let stamp;
      try {
        const text = readText(this.#file);
        stamp = stampOf({ text, config: parseConfig(this.#file, text) });
        if (stamp === this.#refusedStamp) return;
        const isChanged = stamp !== stampOf(this.#version);
        if (isChanged) await this.#adopt(db, await this.#check(text));
        if (isChanged || this.problem) console.log('The configuration is in force as it now stands.');
        [this.problem, this.#refusedStamp] = [null, undefined];
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
        if (error.message !== this.problem) console.error(`The change is not in force. ${error.message}`);
        [this.problem, this.#refusedStamp] = [error.message, stamp];
      }
    });
  }

  /** Writes the file as `change` rewrites it, unless that has a mistake. Throws `Refusal`. */
  edit(db: Database, change: (text: string) => string): Promise<void> {
    return this.#inTurn(async () => {
      try {
        if (readText(this.#file) !== this.text)
          throw new SetupError(this.problem ?? 'The file has just been changed. Reload this page');
        const version = await this.#check(change(this.text));
        for (const board of version.boards.values()) checkClosing(board, this.#version.boards.get(board.name));
        await this.#adopt(db, version, () => this.#write(version.text));
      } catch (error) {
        throw error instanceof SetupError ? new Refusal('bad-settings', error.message) : error;
      }
    });
  }

  #inTurn(change: () => Promise<void>): Promise<void> {
    return (this.#changes = this.#changes.then(change, change));
  }

  async #check(text: string): Promise<Version> {
    const config = parseConfig(this.#file, text);
    const boards = new Map<string, Board>();
    for (const board of config.boards) boards.set(board.name, await prepareBoard(board, this.#verifier, this.#secrets));
    const tables = new Map<string, Table>();
    for (const table of config.tables) tables.set(table.name, await prepareTable(table, this.#verifier));
    return { text, config, boards, tables };
  }

  async #adopt(db: Database, version: Version, beforeCommit?: () => void): Promise<void> {
    await db.transaction().execute(async (transaction) => {
      await this.register(transaction, version);
      beforeCommit?.();
    });
    this.#version = version;
  }

  #write(text: string): void {
    try {
      writeFileSync(this.#file, text);
    } catch (error) {
      throw new SetupError(`${this.#file} cannot be written: ${messageOf(error)}`);
    }
  }
}
