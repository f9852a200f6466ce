import { ActionError } from '../logic/core/errors.js';
import { readRecord } from '../logic/core/read-record.js';
import { replay } from '../logic/core/replay.js';
import type { Status } from './events.js';
import type { Attempt, Feature } from './feature.js';
import type { Driver, Game } from './game.js';
import { Playback } from './playback.js';
import type { Session } from './session.js';
import type { GameSpec } from './spec.js';

type Core = Pick<Session, 'game' | 'make' | 'put' | 'hide' | 'reveal' | 'stop' | 'changed'>;

/** Plays a record back over the visitor's game, which comes back when it is closed. */
export class Replay implements Feature {
  /** Undefined unless a replay is on the board. */
  playback?: Playback;
  readonly #session: Core;
  readonly #rules: GameSpec['rules'];

  constructor(session: Core, rules: GameSpec['rules']) {
    this.#session = session;
    this.#rules = rules;
  }

  /** Throws `RecordError`. */
  watch(input: unknown): void {
    const whole = replay(this.#rules, readRecord(input, [this.#rules]));
    if (this.#session.game.isVisitors) this.#session.hide('host');
    this.#show(new Playback(whole, 0, 1, this.#stop), 'playing');
  }

  seek(position: number, status: Status): void {
    const { playback } = this;
    if (playback) this.#show(new Playback(playback.whole, position, playback.speed, this.#stop), status);
  }

  setSpeed(speed: number): void {
    if (this.playback) this.playback.speed = speed;
    this.#session.changed();
  }

  close(): void {
    const { underneath } = this.#session.game;
    if (underneath) this.#session.put(() => underneath);
    this.#session.reveal();
  }

  admit(attempt: Attempt, { kind }: Game): false | undefined {
    if (kind !== 'replay') return undefined;
    if (attempt.type === 'act') throw new ActionError('No action is allowed during a replay', 'replay');
    if (attempt.type !== 'start') return undefined;
    this.close();
    attempt.retry();
    return false;
  }

  drive({ runner }: Game): Driver | undefined {
    if (runner !== this.playback?.runner) this.playback = undefined;
    return this.playback;
  }

  readonly #stop = () => this.#session.stop();

  #show(playback: Playback, status: Status): void {
    const session = this.#session;
    session.put(() => {
      const { runner, isFinished } = (this.playback = playback);
      const underneath = session.game.undermost;
      return session.make({ kind: 'replay', runner, status: isFinished ? 'over' : status, underneath });
    });
  }
}
