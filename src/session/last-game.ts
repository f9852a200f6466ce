import type { GameRecord } from '../logic/core/record.js';
import type { GameTypes, Result } from '../logic/core/rules.js';
import type { Dealt } from './dealer.js';
import type { Change, Feature, OptionChange } from './feature.js';
import type { Game } from './game.js';

/** A game that the visitor has played to its end, and that counted. */
export interface FinishedGame<G extends GameTypes = GameTypes> {
  readonly result: Result<G>;
  readonly record: GameRecord<G> | null;
  /** The date whose game it was, if it was a daily one. */
  readonly day: string | null;
  readonly deal: Dealt | null;
}

/** `daily` is the element's option. */
export function asFinished(game: Game, daily: unknown): FinishedGame {
  const { result, record } = game.runner;
  return { result: result as Result, record, day: game.dateOf(daily), deal: game.deal ?? null };
}

/** The visitor's last finished game, which is also a form's value. */
export class LastGame implements Feature {
  /** Null until there is one, and after a reset or a change of rules. */
  value: FinishedGame | null = null;
  #daily: unknown;
  /** A game that comes back from under a replay is no news. */
  #noted?: Game;

  configure({ settings, conflicts, isMoved }: OptionChange): boolean {
    this.#daily = settings.daily;
    if (conflicts || isMoved) this.value = null;
    return false;
  }

  committed(change: Change, game: Game): void {
    if ((change !== 'end' && change !== 'put') || game.status !== 'over' || !game.isCounted) return;
    if (game !== this.#noted) this.value = asFinished(game, this.#daily);
    this.#noted = game;
  }
}
