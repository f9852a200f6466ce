import type { TextValues } from '../../kit/text/messages.js';
import type { Point } from '../../kit/view.js';
import type { Position } from '../../logic/wuzifei-board/board.js';
import { readMove } from '../../logic/wuzifei-board/notation.js';
import { LESSONS, lessonScene } from './lessons.js';
import type { Text } from './messages.js';
import type { Scene } from './scene.js';
import { hasSeat, isVisitorsTurn, pliesToUndo, seatToMove } from './seats.js';
import type { WuzifeiStage } from './settings.js';
import { startThinking } from './thinker.js';

/** All that goes on at the board between two actions: the picture, the computer's thoughts, a hint, a lesson. */
export class Table {
  scene: Scene;
  lesson?: { readonly page: number; readonly scene: () => Scene };
  /** Where a dragged piece was let go, for its move to start from. */
  dropped?: Point;
  /** The first of the two presses that resign has been made. */
  resigning = false;
  /** Takes the caption's place until the visitor or the game goes on. */
  notice?: readonly [key: Text, values?: TextValues];
  readonly #stage: WuzifeiStage;
  #thought?: { readonly position: Position; readonly stop: () => void };
  #autoplayMove: string | null = null;

  constructor(stage: WuzifeiStage) {
    this.#stage = stage;
    this.scene = { position: stage.world.position, last: stage.world.plies.at(-1)?.move };
  }

  get canHint(): boolean {
    return isVisitorsTurn(this.#stage) && !hasSeat(this.#stage, 'remote');
  }

  /** Shows and speaks a notice. */
  tell(key: Text, values?: TextValues): void {
    this.notice = [key, values];
    this.#stage.say(this.#stage.text(key, values));
  }

  /** Drops whatever the visitor had begun. */
  putDown(): void {
    this.scene.chosen = this.scene.held = this.scene.choices = this.notice = undefined;
    this.resigning = false;
  }

  /** Stops a search that the game has left behind, and starts the computer's when its turn has been shown. */
  sync(): void {
    const stage = this.#stage;
    const { position } = stage.world;
    const isLive = stage.connected && (stage.interactive || (stage.mode === 'autoplay' && stage.status === 'playing'));
    if (!isLive) this.putDown();
    if (!isLive || this.#thought?.position !== position) this.stopThinking();
    if (isLive && stage.interactive && !stage.busy && seatToMove(stage) === 'computer') this.#think((move) => stage.act(move, 'bot'));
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
    this.tell('hint-pending');
    this.#think((move) => {
      this.scene.arrow = readMove(move);
      this.tell('hint-move', { move });
    }, 'hard');
  }

  undo(): void {
    for (let plies = pliesToUndo(this.#stage); plies > 0; plies--) this.#stage.act('undo');
  }

  /** Turns to a page of the lessons; any other number closes them. */
  teach(page: number): void {
    this.putDown();
    this.lesson = LESSONS[page] && { page, scene: lessonScene(this.#stage, page) };
    if (this.lesson) this.#stage.say(this.#stage.text(LESSONS[page][0]));
  }

  #think(onMove: (move: string) => void, level = this.#stage.options.level): void {
    const stage = this.#stage;
    this.#thought ??= {
      position: stage.world.position,
      stop: startThinking(stage, level, (move) => {
        this.#thought = undefined;
        onMove(move);
        stage.refresh();
      }),
    };
  }
}
