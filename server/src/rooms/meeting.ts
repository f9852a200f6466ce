import { Refusal, roomExpired } from '../errors.js';
import { randomHex } from '../ids.js';
import { isActionError, sameValue, type Command, type News, type Rules } from '../logic.js';
import type { RoomRow } from '../store/schema.js';
import type { Uptime } from '../store/uptime.js';
import type { Attendance, Entry, Happening } from './entries.js';
import { MOST_ENTRIES, MOST_WATCHERS, QUIET_MS, TABS_A_PLAYER } from './limits.js';
import { Newsdesk } from './news.js';
import { Room } from './room.js';

/** One page's connection. */
export interface Guest {
  readonly player: string;
  readonly tab: string;
  readonly name: string;
  isVisible: boolean;
  /** It takes a free seat when it is first looked at. */
  wantsSeat: boolean;
  tell(news: News): void;
  /** Says why, and closes the connection. */
  dismiss(reason: unknown): void;
}

/** What a meeting needs of its process. Whatever asks the database rejects with a `Refusal`. */
export interface Venue {
  readonly host: string;
  /** Whether another process, which was last heard of in this room at `at`, has died. */
  isDead(host: string, at: number): boolean;
  uptime(): Promise<Uptime>;
  /** Resolves to false if another process has taken the row's `seq`. */
  append(row: RoomRow): Promise<boolean>;
  newerRows(meeting: Meeting): Promise<RoomRow[]>;
}

export const rowOf = (room: string, seq: number, entry: Entry): RoomRow => ({
  room,
  seq,
  is_whole: Number('lobby' in entry),
  at: entry.at,
  body: JSON.stringify(entry),
});

/**
 * One room at one process: its connections, and its log as far as this process has read it.
 * An entry is stored first and played then, so no page hears of anything that a crash could take back.
 */
export class Meeting {
  seq: number;
  readonly guests = new Set<Guest>();
  readonly #venue: Venue;
  readonly #room: Room;
  readonly #desk: Newsdesk;
  #wholeAt = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #tasks = 0;

  constructor(
    readonly id: string,
    rules: Rules,
    rows: readonly RoomRow[],
    venue: Venue,
  ) {
    this.#venue = venue;
    this.#room = new Room(rules);
    this.#desk = new Newsdesk(this.#room);
    this.seq = rows[0].seq - 1;
    this.#read(rows);
  }

  /** Nobody is here, and the log says so. */
  get isDeserted(): boolean {
    return !this.guests.size && !this.#tasks && !(this.#venue.host in this.#room.lobby.hosts);
  }

  /** A player is connected to another process. */
  get isShared(): boolean {
    return Object.keys(this.#room.lobby.hosts).some((host) => host !== this.#venue.host);
  }

  get isExpired(): boolean {
    return Date.now() - this.#room.at > QUIET_MS || this.seq - this.#wholeAt >= MOST_ENTRIES;
  }

  /** Resolves once all that was asked of it so far is done. */
  get done(): Promise<unknown> {
    return this.#queue;
  }

  admit(guest: Guest): Promise<void> {
    return this.#inTurn(async () => {
      this.#read(await this.#venue.newerRows(this));
      await this.#offerSeat(guest);
      const isSeated = (each: Guest) => !!this.#room.seatOf(each.player);
      const others = [...this.guests].filter((each) =>
        isSeated(guest) ? each.player === guest.player : !isSeated(each),
      );
      if (isSeated(guest) && others.length >= TABS_A_PLAYER) this.#showOut(others[0]);
      if (!isSeated(guest) && others.length >= MOST_WATCHERS)
        throw new Refusal('room-full', `The seats are taken, and ${MOST_WATCHERS} people are watching`);
      this.#publish();
      this.guests.add(guest);
      this.#tell(guest, this.#desk.whole(Date.now()));
    });
  }

  look(guest: Guest, isVisible: boolean): Promise<void> {
    return this.#inTurn(() => {
      guest.isVisible = isVisible;
      return this.#offerSeat(guest);
    });
  }

  /** Rejects with the refusal. */
  obey(guest: Guest, command: Command): Promise<void> {
    return this.#inTurn(() => this.#obey(guest, command));
  }

  part(guest: Guest): Promise<void> {
    return this.#inTurn(async () => void this.guests.delete(guest));
  }

  /** Takes up what other processes have written, and whatever has fallen due. */
  async catchUp(rows: readonly RoomRow[] = []): Promise<void> {
    if (rows.length || (!this.#tasks && this.#nextHappening(Date.now())))
      await this.#inTurn(async () => this.#read(rows));
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    this.#tasks++;
    const result = this.#queue.then(() => (this.isExpired ? Promise.reject(roomExpired()) : task()));
    // What cannot be written now is still due at the next `catchUp`.
    const follow = () => this.#followUp().catch(() => {});
    this.#queue = result.then(follow, follow).then(() => this.#tasks--);
    return result;
  }

  async #followUp(): Promise<void> {
    this.#publish();
    while (!this.isExpired && this.#nextHappening(Date.now())) {
      await this.#append((now) => this.#nextHappening(now));
      this.#publish();
    }
  }

  /** What the log should say next, with nobody asking. */
  #nextHappening(now: number): Happening | undefined {
    const { host, isDead } = this.#venue;
    const room = this.#room;
    const { lobby, round } = room;
    const attendance: Attendance = {};
    for (const { player, isVisible } of this.guests) {
      const id = room.seatOf(player)?.id;
      if (id && attendance[id] !== 'here') attendance[id] = isVisible ? 'here' : 'hidden';
    }
    const dead = Object.keys(lobby.hosts).find((other) => other !== host && isDead(other, lobby.hosts[other].at));
    if (dead) return { type: 'attend', host: dead, attendance: {} };
    if (!sameValue(attendance, lobby.hosts[host]?.attendance ?? {})) return { type: 'attend', host, attendance };
    if (round && !round.end && now >= round.dueAt) return { type: 'time' };
    return room.mayBegin ? { type: 'begin', lobby, seed: randomHex().slice(-12) } : undefined;
  }

  async #offerSeat(guest: Guest): Promise<void> {
    if (!guest.wantsSeat || !guest.isVisible) return;
    guest.wantsSeat = false;
    const { player, tab, name } = guest;
    await this.#append(() => (this.#room.welcomes(player) ? { type: 'sit', player, tab, name } : undefined));
  }

  #obey({ player, tab }: Guest, command: Command): Promise<void> {
    const entry = { ...command, player, tab };
    return this.#append((now) => (this.#room.check(entry, now) ? entry : undefined));
  }

  /** `decide` is asked again whenever another process turns out to have written first. */
  async #append(decide: (now: number) => Happening | undefined): Promise<void> {
    for (;;) {
      const uptime = await this.#venue.uptime();
      const before = this.#room.at;
      const at = Math.max(before, Date.now());
      const happening = decide(at);
      if (!happening) return;
      const outages = uptime.outages.filter(([, ended]) => ended > before && ended <= at);
      const row = rowOf(this.id, this.seq + 1, { ...happening, at, outages: outages.length ? outages : undefined });
      if (await this.#venue.append(row)) return this.#play(row);
      this.#read(await this.#venue.newerRows(this));
    }
  }

  #play(row: RoomRow): void {
    this.seq = row.seq;
    if (row.is_whole) this.#wholeAt = row.seq;
    this.#room.apply(JSON.parse(row.body));
  }

  #read(rows: readonly RoomRow[]): void {
    for (const row of rows) {
      try {
        if (row.seq === this.seq + 1) this.#play(row);
      } catch (error) {
        // The process that wrote the entry has told its sender of a refusal.
        if (!(error instanceof Refusal) && !isActionError(error)) console.error(error);
      }
    }
  }

  #publish(): void {
    const news = this.#desk.latest(Date.now());
    if (news) for (const guest of this.guests) this.#tell(guest, news);
  }

  #tell(guest: Guest, news: Omit<News, 'you'>): void {
    guest.tell({ ...news, you: this.#room.seatOf(guest.player)?.id ?? null });
  }

  #showOut(guest: Guest): void {
    this.guests.delete(guest);
    guest.dismiss(new Refusal('too-many-tabs', `A player may have a room open in ${TABS_A_PLAYER} tabs`));
  }
}
