import type { Listen } from '../../kit/controllers/connection.js';
import { hear, isPractice, isShowingEnd, type LinkedGame } from '../../kit/widget/game-link.js';
import type { CommonDetails } from '../../session/events.js';
import type { FinishedGame } from '../../session/finished-games.js';

/** The game that speaks for the visitor: the day's best, or where games have no day, the last. */
export class OwnResult {
  /** It outlasts a reset and a change of level. */
  finished?: FinishedGame;
  readonly #game: LinkedGame;
  #isPractising = false;

  constructor(game: LinkedGame, listen: Listen, onChange: () => void) {
    this.#game = game;
    hear<CommonDetails['game-over']>(game, listen, ['game-over'], ({ record, deal = null, ...result }) => {
      this.finished = game.bestGame ?? { result, record, deal, day: game.day };
      onChange();
    });
    this.refresh();
  }

  /** Nothing while practice is on the board, since Share would seem to be about that. */
  get toShare(): FinishedGame | undefined {
    return this.#isPractising ? undefined : this.finished;
  }

  refresh(): void {
    const game = this.#game;
    const player = this.finished?.deal?.player;
    if (player !== (game.dealer?.player ?? player) && player !== undefined) this.finished = undefined;
    if (!isShowingEnd(game)) this.finished = game.bestGame ?? game.lastGame ?? this.finished;
    if (!game.matches(':state(replay)')) this.#isPractising = isPractice(game);
  }
}
