import { inSlices, type Point, type TextValues } from '../../kit/index.js';
import type { Position } from '../../logic/wuzifei-board/board.js';
import { readMove } from '../../logic/wuzifei-board/notation.js';
import { withEngine, type Engine } from './computer.js';
import { LESSONS, describeLesson, lessonScene } from './lessons.js';
import type { Text } from './messages.js';
import type { Scene } from './scene.js';
import { hasSeat, isVisitorsTurn, pliesToUndo } from './seats.js';
import type { WuzifeiStage } from './settings.js';
import { Study } from './study.js';

/** All that goes on at the board between two actions: the picture, a hint and a lesson. */
export class Table {
  scene: Scene;
  readonly study: Study;
  lesson?: { readonly page: number; readonly scene: () => Scene };
  /** Where a dragged piece was let go, for its move to start from. */
  dropped?: Point;
  /** Takes the caption's place until the visitor or the game goes on. */
  notice?: readonly [key: Text, values?: TextValues];
  readonly #stage: WuzifeiStage;
  readonly #engine: Engine;
  #thought?: { readonly position: Position; readonly stop: () => void };

  constructor(stage: WuzifeiStage, engine: Engine) {
    this.#engine = engine;
    this.#stage = stage;
    this.scene = { position: stage.world.position, last: stage.world.plies.at(-1) };
    this.study = new Study(stage, engine, () => this.teach(-1));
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

  /** Stops a search that the game has left behind, or that a lesson interrupts. */
  sync(): void {
    const stage = this.#stage;
    const { position } = stage.world;
    const isLive = stage.connected && !this.lesson && stage.interactive;
    if (!stage.connected) this.study.stop();
    if (!isLive) this.putDown();
    if (!isLive || this.#thought?.position !== position) this.stopThinking();
  }

  stopThinking(): void {
    this.#thought?.stop();
    this.#thought = undefined;
  }

  hint(): void {
    if (!this.canHint || this.#thought) return;
    this.putDown();
    this.study.ply = undefined;
    this.notify('hint-pending');
    const stage = this.#stage;
    const search = withEngine(this.#engine, ({ hint }) => hint(stage.world));
    const stop = inSlices(search, ({ move, isWinGone }) => {
      this.#thought = undefined;
      this.scene.arrow = readMove(move);
      this.notify(isWinGone ? 'hint-no-win' : 'hint-move', { move });
      stage.refresh();
    });
    this.#thought = { position: stage.world.position, stop };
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
}
