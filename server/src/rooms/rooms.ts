import { randomInt } from 'node:crypto';
import type { Settings } from '../config/settings.js';
import { Refusal, roomExpired } from '../errors.js';
import type { Heartbeat } from '../heartbeat.js';
import { randomHex } from '../ids.js';
import { inBatches } from '../store/batches.js';
import { reach } from '../store/database.js';
import {
  addRoom,
  appendRows,
  beatAsHost,
  countOpenRooms,
  findRoom,
  loadRows,
  newerRows,
  sweepRooms,
} from '../store/rooms.js';
import type { Database, RoomRow } from '../store/schema.js';
import type { Table } from '../tables.js';
import { QUIET_MS, REMEMBERED_MS, ROOMS_AN_ADDRESS } from './limits.js';
import { Meeting, rowOf, type Guest, type Venue } from './meeting.js';
import { emptyLobby } from './room.js';

/**
 * How often a process reads the rooms that it shares with another. Asking works on both databases and through PgBouncer,
 * where PostgreSQL's notifications do not.
 */
const SHARED_POLL_MS = 40;
const BEAT_MS = 1000;
/** A process that has missed this many milliseconds of beats has lost its connections. */
const LEASE_MS = 4000;

/** In one letter case, with no two characters that look alike. Fourteen of them are 69 bits. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
const newRoomId = () => Array.from({ length: 14 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

const noSuchRoom = () => new Refusal('not-found', 'There is no such room. Is its link whole?');

/** The rooms that this process has connections to. */
export class Rooms {
  readonly #db: Database;
  readonly #settings: Pick<Settings, 'config'>;
  readonly #venue: Venue;
  readonly #meetings = new Map<string, Meeting>();
  readonly #timer = setInterval(() => this.#pollShared(), SHARED_POLL_MS).unref();
  #polling?: Promise<unknown>;
  #hosts = { alive: new Set<string>(), at: -Infinity };

  constructor(db: Database, settings: Pick<Settings, 'config'>, heartbeat: Heartbeat) {
    this.#db = db;
    this.#settings = settings;
    const append = inBatches((rows: RoomRow[]) => reach(appendRows(db, rows)));
    this.#venue = {
      host: randomHex().slice(-12),
      isDead: (host, at) => !this.#hosts.alive.has(host) && at < this.#hosts.at - LEASE_MS,
      uptime: () => reach(heartbeat.uptime()),
      append: (row) => append('', row),
      newerRows: (meeting) => reach(newerRows(db, [meeting])),
    };
  }

  /** Opens a room whose first seat is this player's, and returns its id. `network` is a digest. */
  async open({ name: table_name, setup }: Table, player: string, name: string, network: string): Promise<string> {
    const db = this.#db;
    const { rooms, rateLimit } = this.#settings.config;
    if (rateLimit && (await countOpenRooms(db, network)) >= ROOMS_AN_ADDRESS)
      throw new Refusal('too-many-rooms', `One address may have ${ROOMS_AN_ADDRESS} rooms open`);
    if ((await countOpenRooms(db)) >= rooms) throw new Refusal('too-many-rooms', `This server holds ${rooms} rooms`);
    const [id, at] = [newRoomId(), Date.now()];
    const seat = { id: 1, player, name, tab: '', wins: 0, isReady: false, presence: 'gone', goneSince: at } as const;
    const lobby = { ...emptyLobby(setup), seats: [seat], seatsTaken: 1 };
    await addRoom(
      db,
      { id, table_name, network, opened_at: at, is_open: 1 },
      rowOf(id, 1, { type: 'open', lobby, at }),
    );
    return id;
  }

  /** Rejects with a `Refusal`. */
  async join(table: Table, id: string, guest: Guest): Promise<Meeting> {
    const room = /^\w{1,32}$/.test(id) ? await reach(findRoom(this.#db, id)) : undefined;
    if (room?.table_name !== table.name) throw noSuchRoom();
    if (!room.is_open) throw roomExpired();
    const meeting = this.#meetings.get(id) ?? this.#load(table, id, await reach(loadRows(this.#db, id)));
    await meeting.admit(guest);
    return meeting;
  }

  /** Looks after every room. Call it about twice a second. */
  async tend(): Promise<void> {
    for (const meeting of this.#meetings.values()) {
      if (meeting.isExpired) for (const guest of meeting.guests) guest.dismiss(roomExpired());
      if (meeting.isExpired || meeting.isDeserted) this.#meetings.delete(meeting.id);
    }
    const now = Date.now();
    if (this.#meetings.size && Math.abs(now - this.#hosts.at) >= BEAT_MS)
      this.#hosts = { alive: await beatAsHost(this.#db, this.#venue.host, now, now - LEASE_MS), at: now };
    await this.#poll([...this.#meetings.values()]);
  }

  sweep(): Promise<void> {
    return sweepRooms(this.#db, Date.now() - QUIET_MS, Date.now() - REMEMBERED_MS);
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.all([this.#polling, ...[...this.#meetings.values()].map(({ done }) => done)]);
  }

  #load({ rules }: Table, id: string, rows: readonly RoomRow[]): Meeting {
    // The owner may have given the table another game since.
    if (!rows.length || JSON.parse(rows[0].body).lobby.setup.game !== rules.name) throw roomExpired();
    const meeting = this.#meetings.get(id) ?? new Meeting(id, rules, rows, this.#venue);
    this.#meetings.set(id, meeting);
    return meeting;
  }

  async #poll(meetings: readonly Meeting[]): Promise<void> {
    const rows = new Map<string, RoomRow[]>(meetings.map(({ id }) => [id, []]));
    for (const row of await newerRows(this.#db, meetings)) rows.get(row.room)?.push(row);
    for (const meeting of meetings) meeting.catchUp(rows.get(meeting.id)).catch(() => {});
  }

  /** `tend` meets the same failures, and they are logged from there. */
  #pollShared(): void {
    this.#polling ??= this.#poll([...this.#meetings.values()].filter(({ isShared }) => isShared))
      .catch(() => {})
      .finally(() => (this.#polling = undefined));
  }
}
