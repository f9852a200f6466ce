import {
  memberOf,
  KINDS,
  hearEndings,
  isSameOwner,
  isShowingEnd,
  kindOf,
  type FinishedGame,
  type GameRecord,
  type LinkedGame,
  type Listen,
  type Result,
} from '../../kit/widget/index.js';
import { isSameGame } from './challenge.js';

/** The game that speaks for the visitor: the day's best, or where games have no day, the last. */
export class OwnResult {
  /** It outlasts a reset and a change of level. */
  #finished?: FinishedGame;
  readonly #game: LinkedGame;
  /** The visitor's game on the board, or under a replay, is one that is not shared. */
  #isHidden = false;

  constructor(game: LinkedGame, listen: Listen, onChange: () => void) {
    this.#game = game;
    hearEndings(game, listen, ({ record, deal = null, ...result }) => {
      this.#finished = memberOf(game, 'bestGame') ?? { result, record, deal, day: game.day };
      onChange();
    });
    this.refresh();
  }

  /** Nothing while practice is on the board, since Share would seem to be about that. */
  get toShare(): FinishedGame | undefined {
    return this.#isHidden ? undefined : this.#finished;
  }

  /** How the visitor has done in a record's game. Under `tries` alone, the day's best may be another game. */
  resultIn(record: GameRecord): Result | undefined {
    const last = isShowingEnd(this.#game) ? null : memberOf(this.#game, 'lastGame');
    return [this.#finished, last].find((own) => isSameGame(record, own?.record))?.result;
  }

  refresh(): void {
    const game = this.#game;
    const deal = this.#finished?.deal;
    if (deal && game.dealer && !isSameOwner(deal, game.dealer)) this.#finished = undefined;
    if (!isShowingEnd(game))
      this.#finished = memberOf(game, 'bestGame') ?? memberOf(game, 'lastGame') ?? this.#finished;
    const kind = kindOf(game);
    const { isVisitors, isShared } = KINDS[kind];
    if (kind !== 'replay') this.#isHidden = isVisitors && !isShared && kind !== 'sample';
  }
}
