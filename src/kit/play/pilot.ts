import type { GameRecord } from '../../logic/core/record.js';
import { TICKS_PER_SECOND, type GameTypes } from '../../logic/core/rules.js';
import type { Runner } from '../../logic/core/runner.js';
import type { Bot } from '../view.js';

/** Plays a game in the visitor's place. */
export interface Pilot {
  /** The actions to play before the next tick. `busy` tells that the picture has not caught up. */
  next(busy: boolean): string[];
}

const REPLAY_PAUSE_MS = 450;

/** Asks `bot` whenever the picture has stood still for its pause. */
export function botPilot(bot: Bot): Pilot {
  let idleTicks = 0;
  return {
    next(busy) {
      idleTicks = busy ? 0 : idleTicks + 1;
      const action = !busy && idleTicks * 1000 >= bot.pause * TICKS_PER_SECOND ? bot.next() : null;
      if (action === null) return [];
      idleTicks = 0;
      return [action];
    },
  };
}

/** Plays a record back: by its ticks where the game has a clock, and otherwise move by move at an even pace. */
export class Playback implements Pilot {
  speed = 1;
  readonly #runner: Runner<GameTypes>;
  readonly #moveByMove = botPilot({ pause: REPLAY_PAUSE_MS, next: () => this.record.actions[this.#played++][1] });
  #played: number;

  constructor(
    readonly record: GameRecord,
    runner: Runner<GameTypes>,
    played: number,
  ) {
    this.#runner = runner;
    this.#played = played;
  }

  get length(): number {
    return this.#runner.hasClock ? this.record.ticks : this.record.actions.length;
  }

  get position(): number {
    return this.#runner.hasClock ? this.#runner.ticks : this.#played;
  }

  get finished(): boolean {
    return this.#played === this.record.actions.length && this.position >= this.length;
  }

  /** The record as it stood at a position. */
  cutAt(position: number): GameRecord {
    const { record } = this;
    if (!this.#runner.hasClock) return { ...record, actions: record.actions.slice(0, position), ticks: record.actions[position - 1]?.[0] ?? 0 };
    return position >= record.ticks ? record : { ...record, actions: record.actions.filter(([tick]) => tick < position), ticks: position };
  }

  next(busy: boolean): string[] {
    if (!this.#runner.hasClock) return this.finished ? [] : this.#moveByMove.next(busy);
    const due: string[] = [];
    while (this.record.actions[this.#played]?.[0] === this.#runner.ticks) due.push(this.record.actions[this.#played++][1]);
    return due;
  }
}
