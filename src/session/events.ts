import type { GameRecord } from '../logic/core/record.js';
import type { GameTypes, Result } from '../logic/core/rules.js';
import type { Dealt } from './dealer.js';

export type Status = 'ready' | 'playing' | 'paused' | 'over';

/** `bot` is a computer opponent, and `remote` another player in a room. */
export type ActionSource = 'player' | 'bot' | 'host' | 'remote';

/** Who or what paused or resumed a game. `restored` marks a loaded or saved game that has not been resumed yet. */
export type PauseReason = 'player' | 'host' | 'hidden' | 'offscreen' | 'blur' | 'visible' | 'restored';

export type ErrorCode = 'bad-option' | 'image-failed' | 'load-failed' | 'storage-unavailable' | 'storage-damaged';

/** The events of every game. */
export interface CommonDetails<G extends GameTypes = GameTypes> {
  /** A game began. */
  'game-start': { game: G['name']; seed: string };
  /** An action was played. `source` is `player`, `bot`, `host`, or in a room `remote`. */
  'game-action': { game: G['name']; action: string; source: ActionSource };
  /** The score changed. */
  'game-score': { game: G['name']; score: number };
  /** The game paused. `reason` is `player`, `host`, `hidden`, `offscreen` or `blur`. */
  'game-pause': { game: G['name']; reason: PauseReason };
  /** The game went on. `reason` is `player`, `host` or `visible`. */
  'game-resume': { game: G['name']; reason: PauseReason };
  /** The game ended: its result and its record, and its `deal` if a dealer dealt it. Fires exactly once a game. */
  'game-over': G extends unknown ? Result<G> & { record: GameRecord<G> | null; deal?: Dealt } : never;
  /** A game that `autoplay` played ended: its result. */
  'autoplay-over': G extends unknown ? Result<G> : never;
  /** A game that does not count ended: its result. */
  'practice-over': G extends unknown ? Result<G> : never;
  /** Something was wrong, and the element carried on. `code` is `bad-option`, `image-failed`, `load-failed`, `storage-unavailable` or `storage-damaged`. */
  'game-error': { game: G['name']; code: ErrorCode; message: string };
}
