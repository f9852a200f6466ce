import { inSlices, middleOf, type Ref } from '../../kit/index.js';
import { moveNumber, writeGame, writeMove, writePosition } from '../../logic/wuzifei-board/notation.js';
import type { Review } from '../../logic/wuzifei-board/review.js';
import { commentOn } from './commentary.js';
import { withEngine, type Engine } from './computer.js';
import type { Scene } from './scene.js';
import type { WuzifeiStage } from './settings.js';

/** Looking back over one game. None of it changes the game. */
export class Study {
  /** How many plies into the game the board is shown; undefined for the present. */
  ply?: number;
  review?: Review;
  /** The box that scrolls, and the list in it that takes the arrow keys. */
  readonly list: Ref = {};
  readonly listbox: Ref = {};
  readonly #stage: WuzifeiStage;
  readonly #engine: Engine;
  readonly #onMove: () => void;
  #stopReview?: () => void;

  constructor(stage: WuzifeiStage, engine: Engine, onMove: () => void) {
    this.#engine = engine;
    this.#stage = stage;
    this.#onMove = onMove;
  }

  get isReviewing(): boolean {
    return !!(this.review ?? this.#stopReview);
  }

  get scene(): Scene | undefined {
    const { ply } = this;
    const { plies } = this.#stage.world;
    const turning = this.review?.turning;
    if (ply === undefined || ply >= plies.length) return undefined;
    return {
      position: plies[ply].before,
      last: plies[ply - 1],
      arrow: ply === turning?.ply ? turning.better : undefined,
    };
  }

  /** Empty while the board shows the present and no review has anything to say. */
  get caption(): string {
    const { ply, review } = this;
    const { text, world } = this.#stage;
    const turning = review?.turning;
    if (turning && ply === turning.ply)
      return text('turned', { move: this.nameOf(ply), better: writeMove(turning.better) });
    if (ply === undefined) return this.#stopReview ? text('reviewing') : review && !turning ? text('never-turned') : '';
    if (!ply) return text('first-position');
    return `${text('after-move', { move: this.nameOf(ply - 1) })} ${commentOn(this.#stage, world.plies[ply - 1])}`.trim();
  }

  /** A ply with its number, which Black's has only if `isAlone`. */
  nameOf(ply: number, isAlone = true): string {
    const { plies } = this.#stage.world;
    return moveNumber(ply + Number(plies[0].before.turn === 'black'), isAlone) + writeMove(plies[ply].move);
  }

  goTo(ply: number): void {
    const stage = this.#stage;
    stage.skip();
    this.#onMove();
    this.ply = ply < stage.world.plies.length && stage.world.plies.length ? Math.max(0, ply) : undefined;
    stage.showBoard();
    stage.say(this.caption);
    stage.refresh();
    // Once it has been rendered. Only the list scrolls, never the page.
    queueMicrotask(() => {
      const list = this.list.value;
      const move = list?.querySelector('[aria-selected=true]') ?? list?.querySelector('li');
      if (list && move)
        list.scrollLeft += middleOf(move.getBoundingClientRect()).x - middleOf(list.getBoundingClientRect()).x;
    });
  }

  startReview(): void {
    const { world } = this.#stage;
    const steps = withEngine(this.#engine, ({ review }) => review(world));
    this.#stopReview ??= inSlices(steps, (found) => {
      this.stop();
      this.review = found;
      this.goTo(found.turning?.ply ?? Infinity);
    });
    this.goTo(Infinity);
    this.#stage.focus(this.listbox);
  }

  stop(): void {
    this.#stopReview?.();
    this.#stopReview = undefined;
  }

  /** Plays on from the position that is shown. */
  tryAgain(): void {
    const stage = this.#stage;
    stage.practiceFrom(stage.world.plies.slice(0, this.ply).map(({ move }) => writeMove(move)));
    stage.focus();
  }

  /** The whole game, or the position that is shown. */
  textOf(what: 'game' | 'position'): string {
    const { options, plies, position } = this.#stage.world;
    if (what === 'position') return writePosition(this.scene?.position ?? position);
    return writeGame(
      options.position,
      plies.map(({ move }) => move),
    );
  }
}
