import type { Session } from '../../session/session.js';
import type { View } from '../view.js';

/** A key's code, a finger's id or a gamepad's button. */
type Holder = string | number;

type Player = Pick<View, 'keyDown' | 'keyUp' | 'continuous'>;

/** Passes the view its commands, from keys, pad buttons and gamepads alike, and sees that none stays held. */
export class Commands {
  readonly #session: Session;
  readonly #view: Player;
  readonly #refresh: () => void;
  /** What is held and the view has been told of, and what is held while the visitor may not act. */
  readonly #active = new Map<Holder, string>();
  readonly #waiting = new Map<Holder, string>();

  constructor(session: Session, view: Player, refresh: () => void) {
    this.#session = session;
    this.#view = view;
    this.#refresh = refresh;
    session.onGame.subscribe(() => this.#suspend());
    session.onChange.subscribe(() => {
      if (!session.game.interactive) this.#suspend();
      // Not in the middle of whatever began the play.
      else if (this.#waiting.size > 0) queueMicrotask(() => this.#takeUp());
    });
  }

  heldBy(holder: Holder): string | undefined {
    return this.#active.get(holder);
  }

  /** Returns false if the view declines the command, or cannot be given it yet. */
  press(holder: Holder, command: string, repeat = false): boolean {
    if (!this.#session.game.interactive) {
      this.#keepWaiting(holder, command);
      return false;
    }
    // A key that went down elsewhere counts as newly pressed.
    const isRepeat = repeat && this.#active.has(holder);
    this.#waiting.delete(holder);
    this.#active.set(holder, command);
    const taken = this.#view.keyDown?.(command, isRepeat) !== false;
    this.#refresh();
    return taken;
  }

  release(holder: Holder): void {
    const command = this.#active.get(holder);
    this.#active.delete(holder);
    this.#waiting.delete(holder);
    if (command !== undefined && ![...this.#active.values()].includes(command)) this.#view.keyUp?.(command);
  }

  releaseAll(): void {
    this.#suspend();
    this.#waiting.clear();
  }

  #keepWaiting(holder: Holder, command: string): void {
    if (this.#view.continuous?.includes(command)) this.#waiting.set(holder, command);
  }

  #suspend(): void {
    for (const [holder, command] of this.#active) {
      this.release(holder);
      this.#keepWaiting(holder, command);
    }
  }

  #takeUp(): void {
    for (const [holder, command] of [...this.#waiting]) this.press(holder, command);
  }
}
