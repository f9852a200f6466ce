import { Refusal } from '../errors.js';
import type { RoomView, Rules, TableSetup } from '../logic.js';
import { Battle } from './battle.js';
import type { Attendance, Entry, Lobby, PlayersEntry, Seat } from './entries.js';
import { Race } from './race.js';
import type { Round } from './round.js';
import { Turns } from './turns.js';

const ROUNDS = { turns: Turns, race: Race, battle: Battle };

const notNow = (message: string) => new Refusal('not-now', message);

export const emptyLobby = (setup: TableSetup): Lobby => ({
  setup,
  seats: [],
  freed: [],
  hosts: {},
  seatsTaken: 0,
  roundsBegun: 0,
  played: 0,
});

/** What a room's log comes to. It knows no socket, database or clock. */
export class Room {
  lobby!: Lobby;
  round: Round | null = null;
  /** The time of the latest entry. */
  at = 0;
  readonly #rules: Rules;

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  get view(): RoomView {
    const seats = this.lobby.seats.map(({ id, name, presence, wins, isReady, tab }) => ({
      id,
      name,
      presence,
      wins,
      isReady,
      tab,
    }));
    return { seats, round: this.round?.view ?? null };
  }

  /** Nothing with a clock begins while a player is away. The first game of turns has none until both have moved. */
  get mayBegin(): boolean {
    const { setup, seats } = this.lobby;
    if (seats.length < setup.fewest || this.#live) return false;
    if (setup.kind === 'turns') return !this.round || seats.every(({ isReady }) => isReady);
    const isAsked = this.round && setup.kind === 'battle' ? seats.every(({ isReady }) => isReady) : seats[0].isReady;
    return isAsked && seats.every(({ presence }) => presence === 'here');
  }

  seatOf(player: string): Seat | undefined {
    return this.lobby.seats.find((seat) => seat.player === player);
  }

  /** Whether somebody who opens the link sits down without being asked. */
  welcomes(player: string): boolean {
    const { setup, seats, freed } = this.lobby;
    const isWaiting = this.round ? !this.#live && seats.length < setup.fewest : seats.length < setup.most;
    return isWaiting && !this.seatOf(player) && !freed.includes(player);
  }

  /** Throws what it would refuse, as far as it can tell without a change. Returns false if the entry would do nothing. */
  check(entry: PlayersEntry, now: number): boolean {
    return !!this.#changeFor(entry, now);
  }

  /** Throws a refusal of the entry. The time has passed all the same. */
  apply(entry: Entry): void {
    const now = (this.at = entry.at);
    const round = this.#live;
    try {
      for (const [began, ended] of entry.outages ?? []) round?.excuse(began, ended);
      round?.pass(now);
      if (entry.type === 'open') this.lobby = entry.lobby;
      else if (entry.type === 'begin') this.#begin(entry.lobby, entry.seed, now);
      else if (entry.type === 'attend') this.#attend(entry.host, entry.attendance, now);
      else if (entry.type !== 'time') this.#changeFor(entry, now)?.();
    } finally {
      this.#live?.pass(now);
      if (round?.end) this.#count(round);
    }
  }

  /** The round, unless it has ended. */
  get #live(): Round | null {
    return this.round?.end ? null : this.round;
  }

  #changeFor(entry: PlayersEntry, now: number): (() => unknown) | undefined {
    const { seats, freed } = this.lobby;
    const seat = this.seatOf(entry.player);
    if (entry.type === 'sit') return seat ? undefined : this.#sitting(entry, now);
    if (!seat) throw new Refusal('not-seated', 'Only a player with a seat may do that');
    switch (entry.type) {
      case 'name':
        return seat.name === entry.name ? undefined : () => (seat.name = entry.name);
      case 'take-over':
        return seat.tab === entry.tab ? undefined : () => (seat.tab = entry.tab);
      case 'ready':
        if (this.#live) throw notNow('The game has begun');
        if (seats.length < this.lobby.setup.fewest) throw notNow('There is nobody to play yet');
        return seat.isReady ? undefined : () => (seat.isReady = true);
      case 'leave':
        return () => this.#unseat(seat, now);
      case 'free': {
        const other = seats.find(({ id }) => id === entry.seat);
        if (seat !== seats[0]) throw new Refusal('not-inviter', 'Only the inviter may free a seat');
        if (this.#live?.isUnderWay) throw notNow('A seat cannot be freed during play');
        if (!other || other === seat) return undefined;
        return () => {
          freed.splice(0, freed.push(other.player) - 100);
          this.#unseat(other, now);
        };
      }
      default:
        return this.#changeInRound(entry, seat, now);
    }
  }

  #changeInRound(entry: PlayersEntry & { round: number }, seat: Seat, now: number): (() => unknown) | undefined {
    const round = this.#live;
    const player = round?.seats.indexOf(seat) ?? -1;
    // A timed game reports its clock until it hears of the end.
    if (entry.type === 'play' && !round && !entry.steps.length) return undefined;
    if (!round || round.number !== entry.round) throw new Refusal('too-late', 'That game is over');
    if (entry.type === 'play') {
      if (this.lobby.setup.isTimed && entry.tab !== seat.tab) throw notNow('Another of your tabs is playing');
      return round.checkPlay(player, entry, now) ? () => round.play(player, entry, now) : undefined;
    }
    if (entry.type === 'draw') {
      if (!round.offerDraw) throw notNow('Only a game of turns can be drawn by agreement');
      return () => round.offerDraw?.(player, entry.agrees, now);
    }
    if (entry.type === 'resign') return () => round.giveUp(player, 'resigned', now);
    const overdue = round.overdueFor(player, now);
    return () => overdue.forEach((each) => round.end || round.giveUp(each, 'abandoned', now));
  }

  #sitting({ player, tab, name }: PlayersEntry & { name: string }, now: number): () => void {
    const { lobby } = this;
    if (this.#live) throw notNow('The game has begun');
    if (lobby.seats.length >= lobby.setup.most) throw new Refusal('no-seat', 'Every seat is taken');
    return () => {
      // Somebody new begins a new match.
      if (lobby.seats.length < lobby.setup.fewest) {
        [this.round, lobby.played] = [null, 0];
        for (const seat of lobby.seats) seat.wins = 0;
      }
      const id = ++lobby.seatsTaken;
      lobby.seats.push({ id, player, name, tab, wins: 0, isReady: false, presence: 'gone', goneSince: now });
    };
  }

  #unseat(seat: Seat, now: number): void {
    const round = this.#live;
    if (round?.isUnderWay) round.giveUp(round.seats.indexOf(seat), 'resigned', now);
    else if (round) this.round = null;
    this.lobby.seats = this.lobby.seats.filter((other) => other !== seat);
    if (this.lobby.seats.length < this.lobby.setup.fewest) for (const other of this.lobby.seats) other.isReady = false;
  }

  #attend(host: string, attendance: Attendance, now: number): void {
    const { hosts, seats, setup } = this.lobby;
    if (Object.keys(attendance).length) hosts[host] = { at: now, attendance };
    else Reflect.deleteProperty(hosts, host);
    for (const seat of seats) {
      const seen = Object.values(hosts).map((each) => each.attendance[seat.id]);
      if (seat.presence !== 'gone') seat.goneSince = now;
      seat.presence = seen.includes('here') ? 'here' : seen.includes('hidden') ? 'hidden' : 'gone';
    }
    // A countdown is called off, and begins again when everyone is back.
    if (setup.kind === 'turns' || !this.#live || this.#live.isUnderWay) return;
    if (seats.every(({ presence }) => presence === 'here')) return;
    this.round = null;
    seats[0].isReady = true;
  }

  #begin(lobby: Lobby, seed: string, at: number): void {
    const { setup, seats, played } = (this.lobby = lobby);
    const shift = setup.kind === 'turns' ? played : 0;
    const inOrder = seats.map((_, index) => seats[(index + shift) % seats.length]);
    for (const seat of seats) seat.isReady = false;
    const number = ++lobby.roundsBegun;
    this.round = new ROUNDS[setup.kind]({ rules: this.#rules, setup, number, seed, at, seats: inOrder });
  }

  #count({ end, seats }: Round): void {
    const winner = seats.find(({ id }) => id === end?.winner);
    if (winner) winner.wins++;
    this.lobby.played++;
  }
}
