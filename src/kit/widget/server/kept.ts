import { isObject, type GameRecord, type Measure, type Shape, type Store } from '../index.js';

export interface KeptScore {
  readonly id: string;
  readonly day: string;
  readonly measure: Measure;
  /** The packed record. */
  replay?: string;
}

export interface Unsent {
  readonly ticket: string;
  readonly record: GameRecord;
  /** The name that it was given after its player had signed in. */
  name?: string;
}

export interface KeptBoard {
  /** The ticket of a game that was saved without it, as the first release of this format did. */
  open?: { readonly ticket: string; readonly seed: string };
  /** The key of each deal that was asked for and not yet played, by the game's place on the site. */
  requests?: Record<string, string | undefined>;
  unsent: Unsent[];
  /** The id of the player's latest stored score. */
  latest?: string;
  /** The server has yet to hear the player's new name, or to put it on a score that was sent without one. */
  isRenamed?: boolean;
  /** What an `<arcade-campaign>` last heard, and the level that it is on. */
  campaign?: object;
}

/** All that belongs to one player. */
export interface Account {
  name: string;
  /** By the board's address. */
  readonly boards: Record<string, KeptBoard>;
}

/** What all the score widgets of one site keep, as JSON. Its own name and boards are those of the browser's random player. */
export interface Kept extends Account {
  readonly format: 1;
  /** This device's best games, by tag, `persist` key and rule options. The list that was added to last is last. */
  lists: Record<string, KeptScore[]>;
  player: string;
  /** The players that the page has named. */
  readonly accounts: Record<string, Account>;
  /** The latest tickets whose games have been taken for posting. */
  ended: string[];
}

/** `who` is empty for the browser's random player. */
export const accountIn = (kept: Kept, who: string): Account =>
  who ? (kept.accounts[who] ?? { name: '', boards: {} }) : kept;

export const boardIn = (kept: Kept, who: string, url: string): KeptBoard =>
  accountIn(kept, who).boards[url] ?? { unsent: [] };

/** Changes one player's part of a board. */
export function changeBoard(
  store: Store<Kept>,
  who: string,
  url: string,
  edit: (board: KeptBoard, account: Account) => unknown,
): void {
  store.change((kept) => {
    const account = who ? (kept.accounts[who] = accountIn(kept, who)) : kept;
    edit((account.boards[url] = boardIn(kept, who, url)), account);
  });
}

export const KEPT_NAME = 'arcade-elements:arcade-scores';

const isAccount = ({ name, boards }: Account) =>
  typeof name === 'string' && isObject(boards) && Object.values(boards).every(({ unsent }) => unsent.every(isObject));

export const keptShape: Shape<Kept> = {
  empty: () => ({ format: 1, lists: {}, player: '', name: '', boards: {}, accounts: {}, ended: [] }),
  isSound: (kept) =>
    typeof kept.player === 'string' &&
    [kept.lists, kept.accounts].every(isObject) &&
    Array.isArray(kept.ended) &&
    Object.values(kept.lists).every((list) => list.every(({ day, measure }) => Date.parse(day) && isObject(measure))) &&
    [kept, ...Object.values(kept.accounts)].every(isAccount),
};
