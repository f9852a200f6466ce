import type { Listen } from '../../kit/controllers/connection.js';
import { hear, isPractice, isShowingEnd, type LinkedGame } from '../../kit/widget/game-link.js';
import type { GameRecord } from '../../logic/core/record.js';
import type { Result } from '../../logic/core/rules.js';
import { isSameOwner } from '../../session/dealer.js';
import type { CommonDetails } from '../../session/events.js';
import type { FinishedGame } from '../../session/finished-games.js';
import { isSameGame } from './challenge.js';

/** The game that speaks for the visitor: the day's best, or where games have no day, the last. */
export class OwnResult {
  /** It outlasts a reset and a change of level. */
  #finished?: FinishedGame;
  readonly #game: LinkedGame;
  #isPractising = false;

  constructor(game: LinkedGame, listen: Listen, onChange: () => void) {
    this.#game = game;
    hear<CommonDetails['game-over']>(game, listen, ['game-over'], ({ record, deal = null, ...result }) => {
      this.#finished = game.bestGame ?? { result, record, deal, day: game.day };
      onChange();
    });
    this.refresh();
  }

  /** Nothing while practice is on the board, since Share would seem to be about that. */
  get toShare(): FinishedGame | undefined {
    return this.#isPractising ? undefined : this.#finished;
  }

  /** How the visitor has done in a record's game. Under `tries` alone, the day's best may be another game. */
  resultIn(record: GameRecord): Result | undefined {
    const last = isShowingEnd(this.#game) ? null : this.#game.lastGame;
    return [this.#finished, last].find((own) => isSameGame(record, own?.record))?.result;
  }

  refresh(): void {
    const game = this.#game;
    const deal = this.#finished?.deal;
    if (deal && game.dealer && !isSameOwner(deal, game.dealer)) this.#finished = undefined;
    if (!isShowingEnd(game)) this.#finished = game.bestGame ?? game.lastGame ?? this.#finished;
    if (!game.matches(':state(replay)')) this.#isPractising = isPractice(game);
  }
}
