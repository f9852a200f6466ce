// A room is its log: every process that plays the same entries in order has the same room. This format is stored.
import type { Command, Presence, SeatView, TableSetup } from '../logic.js';

export type Seat = { -readonly [Key in keyof SeatView]: SeatView[Key] } & {
  /** A keyed digest. */
  readonly player: string;
  goneSince: number;
};

/** The players that one process has a connection to, by their seats' ids. */
export type Attendance = Record<string, Exclude<Presence, 'gone'>>;

/** All of a room but its game, as JSON. */
export interface Lobby {
  readonly setup: TableSetup;
  seats: Seat[];
  /** Players whom the inviter has asked to give up their seats. */
  readonly freed: string[];
  /** By process. */
  readonly hosts: Record<string, { readonly at: number; readonly attendance: Attendance }>;
  /** These two number the seats and the rounds. */
  seatsTaken: number;
  roundsBegun: number;
  /** The games that these players have finished, by which the sides go round. */
  played: number;
}

export type PlayersEntry = Command & { readonly player: string; readonly tab: string };

export type Happening =
  | PlayersEntry
  | { readonly type: 'open'; readonly lobby: Lobby }
  | { readonly type: 'begin'; readonly lobby: Lobby; readonly seed: string }
  | { readonly type: 'attend'; readonly host: string; readonly attendance: Attendance }
  /** Only the time has passed. */
  | { readonly type: 'time' };

export type Entry = Happening & {
  readonly at: number;
  /** The times since the entry before in which no process could reach the database. */
  readonly outages?: readonly (readonly [began: number, ended: number])[];
};
