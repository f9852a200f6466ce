import type { TextValues } from '../../kit/text/messages.js';
import type { Point } from '../../kit/geometry.js';
import type { Position } from '../../logic/wuzifei-board/board.js';
import { think } from '../../logic/wuzifei-board/bot.js';
import { readMove } from '../../logic/wuzifei-board/notation.js';
import { LESSONS, describeLesson, lessonScene } from './lessons.js';
import type { Text } from './messages.js';
import type { Scene } from './scene.js';
import { hasSeat, isVisitorsTurn, pliesToUndo, seatToMove } from './seats.js';
import type { WuzifeiStage } from './settings.js';
import { Study } from './study.js';
import { inSlices } from './thinker.js';

/** Even an easy reply takes a moment, so that the visitor can tell it from their own move. */
const REPLY_DELAY_MS = 220;
/** Where no animation holds the reply back, the reason for a capture needs time to be read. */
const READING_MS = 1200;

/** All that goes on at the board between two actions: the picture, the computer's thoughts, a hint, a lesson. */
export class Table {
  scene: Scene;
  readonly study: Study;
  lesson?: { readonly page: number; readonly scene: () => Scene };
  /** Where a dragged piece was let go, for its move to start from. */
  dropped?: Point;
  /** Takes the caption's place until the visitor or the game goes on. */
  notice?: readonly [key: Text, values?: TextValues];
  readonly #stage: WuzifeiStage;
  #thought?: { readonly position: Position; readonly stop: () => void };
  #autoplayMove: string | null = null;

  constructor(stage: WuzifeiStage) {
    this.#stage = stage;
    this.scene = { position: stage.world.position, last: stage.world.plies.at(-1) };
    this.study = new Study(stage, () => this.teach(-1));
  }

  /** What the board shows: a lesson, an earlier position, or the game. */
  get shown(): Scene {
    return this.lesson?.scene() ?? this.study.scene ?? this.scene;
  }

  get canHint(): boolean {
    return isVisitorsTurn(this.#stage) && !hasSeat(this.#stage, 'remote');
  }

  /** Shows and speaks a notice. */
  notify(key: Text, values?: TextValues): void {
    this.notice = [key, values];
    this.#stage.say(this.#stage.text(key, values));
  }

  /** Drops whatever the visitor had begun. */
  putDown(): void {
    this.scene.chosen = this.scene.held = this.scene.choices = this.notice = undefined;
  }

  /** Stops a search that the game has left behind, and starts the computer's when its turn has been shown. A lesson holds it. */
  sync(): void {
    const stage = this.#stage;
    const { position } = stage.world;
    const isLive =
      stage.connected && !this.lesson && (stage.interactive || (stage.player === 'bot' && stage.status === 'playing'));
    if (!stage.connected) this.study.stop();
    if (!isLive) this.putDown();
    if (!isLive || this.#thought?.position !== position) this.stopThinking();
    if (isLive && stage.interactive && !stage.busy && seatToMove(stage) === 'computer')
      this.#think((move) => stage.act(move, 'bot'));
  }

  stopThinking(): void {
    this.#thought?.stop();
    this.#thought = undefined;
  }

  /** Null until the search that this starts has ended. */
  nextAutoplayMove(): string | null {
    const move = this.#autoplayMove;
    this.#autoplayMove = null;
    if (!move) this.#think((found) => (this.#autoplayMove = found));
    return move;
  }

  hint(): void {
    if (!this.canHint || this.#thought) return;
    this.putDown();
    this.study.ply = undefined;
    this.notify('hint-pending');
    this.#think((move) => {
      this.scene.arrow = readMove(move);
      this.notify('hint-move', { move });
    }, 'hard');
  }

  undo(): void {
    for (let plies = pliesToUndo(this.#stage); plies > 0; plies--) this.#stage.act('undo');
  }

  /** Turns to a page of the lessons; any other number closes them. */
  teach(page: number): void {
    this.putDown();
    this.lesson = LESSONS[page] && { page, scene: lessonScene(this.#stage, page) };
    this.sync();
    if (!this.lesson) return;
    this.#stage.showBoard();
    this.#stage.say(`${this.#stage.text(LESSONS[page][0])} ${describeLesson(this.#stage, page)}`);
  }

  #think(onMove: (move: string) => void, level = this.#stage.options.level): void {
    const stage = this.#stage;
    if (this.#thought) return;
    const { position, plies, options } = stage.world;
    const steps = think(
      position,
      plies.map(({ before }) => before),
      level,
      stage.seed,
      options.plyLimit,
    );
    const delay = stage.reducedMotion && plies.at(-1)?.move.taken ? READING_MS : REPLY_DELAY_MS;
    this.#thought = {
      position,
      stop: inSlices(steps, delay, (move) => {
        this.#thought = undefined;
        onMove(move);
        stage.refresh();
      }),
    };
  }
}
