import type { Play, Progress, Step, TableSetup } from '../../logic/core/rooms.js';

/** One game as the server has confirmed it. The same object grows for as long as that game lasts. */
export interface KnownRun {
  steps: Step[];
  ticks: number;
  given: string[];
  progress?: Progress;
}

/** What a player has played that the server has not confirmed. */
export type Unconfirmed = Pick<Play, 'round' | 'from' | 'steps'>;

/** The game that a room wants on the board. */
export interface Showing {
  readonly round: number;
  readonly seed: string;
  /** By the server's clock. */
  readonly startsAt: number;
  readonly run: KnownRun;
  /** In a battle, the other well. */
  readonly rival?: KnownRun;
  /** This page plays it. Otherwise it only follows. */
  readonly isPlayer: boolean;
  readonly side?: string;
  readonly ruling?: Step;
  /** The server takes no more of it. */
  readonly isDone: boolean;
  /** How it ends depends on somebody else, and the server has yet to say. */
  readonly isUndecided: boolean;
}

export interface Scene {
  readonly setup: TableSetup;
  /** Left out while the players wait. */
  readonly showing?: Showing;
}
