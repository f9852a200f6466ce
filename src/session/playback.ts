import type { GameRecord } from '../logic/core/record.js';
import { replay } from '../logic/core/replay.js';
import type { Runner } from '../logic/core/runner.js';
import { botMoves } from './bot-moves.js';
import type { Driver } from './game.js';

const PAUSE_MS = 450;

/** Plays a record back: by its ticks where the game has a clock, and otherwise move by move at an even pace. */
export class Playback implements Driver {
  readonly runner: Runner;
  readonly length: number;
  readonly #actions: GameRecord['actions'];
  readonly #moveByMove = botMoves(() => ({ pause: PAUSE_MS, next: () => this.#actions[this.#played++][1] }));
  readonly #onFinish: () => void;
  #played: number;

  /** Starts at a position in `whole`, which has played the record to its end. */
  constructor(
    readonly whole: Runner,
    position: number,
    public speed: number,
    onFinish: () => void,
  ) {
    this.#onFinish = onFinish;
    const { rules, hasClock, ticks } = whole;
    const actions = (this.#actions = whole.actions ?? []);
    this.length = hasClock ? ticks : actions.length;
    const earlier = actions.filter(([tick], index) => (hasClock ? tick : index) < position || position >= this.length);
    this.#played = earlier.length;
    this.runner = replay(rules, {
      ...whole.recordOf(earlier),
      ticks: hasClock ? position : (earlier.at(-1)?.[0] ?? 0),
    });
  }

  get position(): number {
    return this.runner.hasClock ? this.runner.ticks : this.#played;
  }

  get isFinished(): boolean {
    return this.#played === this.#actions.length && this.position >= this.length;
  }

  nextMoves(busy: boolean): string[] {
    if (!this.runner.hasClock) return this.isFinished ? [] : this.#moveByMove(busy);
    const due: string[] = [];
    while (this.#actions[this.#played]?.[0] === this.runner.ticks) due.push(this.#actions[this.#played++][1]);
    return due;
  }

  afterTicks(): void {
    if (this.isFinished) this.#onFinish();
  }
}
