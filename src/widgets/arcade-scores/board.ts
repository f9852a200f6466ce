import type { CommonDetails, GameRecord, Measure } from '../../kit/widget/index.js';

export const TOP = 10;

export interface Row {
  readonly id: string;
  readonly rank: number;
  readonly measure: Measure;
  /** A server's rows have a name, and the device's have a date. */
  readonly name?: string;
  readonly day?: string;
}

/** Where scores are kept. */
export interface Board {
  /** The top ten, and after them the visitor's own row if it is not among them. */
  readonly rows: readonly Row[];
  readonly ownId?: string;
  add(ending: CommonDetails['game-over']): Promise<void>;
  canWatch(row: Row): boolean;
  recordOf(row: Row): Promise<GameRecord>;
}
