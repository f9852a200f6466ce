import type { Session } from '../../session/session.js';
import type { Ref } from '../ref.js';
import type { View } from '../view.js';
import type { Commands } from './commands.js';
import type { Focus } from './focus.js';
import type { SlipGuard } from './slip-guard.js';

/** A brush of the restart key must not cost a game. */
const RESTART_HOLD_MS = 700;

export const isConfirm = (code: string): boolean => code === 'Enter' || code === 'Space';

export interface Press {
  /** Names the key or gamepad button, until it is released. */
  readonly holder: string;
  /** What it is on a keyboard, for the jobs that never change: moving a cursor and confirming. */
  readonly code: string;
  readonly command?: string;
  readonly repeat: boolean;
}

export interface Presses {
  /** Returns whether the press was the game's. */
  press(press: Press): boolean;
  release(holder: string): void;
  releaseAll(): void;
}

/** What a key or a gamepad's button does: a command of the game's or the kit's, a grid's cursor, or the main button. */
export function routePresses(
  session: Session,
  view: Pick<View, 'grid'>,
  commands: Commands,
  focus: Focus,
  guard: SlipGuard,
  mainButton: Ref,
  onRestartHeld: () => void,
): Presses {
  let restart: { holder: string; timer: ReturnType<typeof setTimeout> } | undefined;

  function cancelRestart(): void {
    clearTimeout(restart?.timer);
    restart = undefined;
  }

  function onBoard({ code, repeat }: Press): boolean {
    const grid = view.grid?.();
    if (grid?.moveCursor(code)) return true;
    if (!isConfirm(code)) return false;
    if (session.game.interactive) {
      if (!repeat) grid?.confirm();
      // Space must not scroll a running game out of sight.
      return !!grid || session.game.isTimed;
    }
    // A host that has replaced the screen decides for itself.
    const hostAction = session.game.status === 'over' ? focus.hostAction : null;
    if (!guard.isLeftOver()) [hostAction, mainButton.value].find((action) => action?.checkVisibility())?.click();
    return true;
  }

  session.onGame.subscribe(cancelRestart);
  session.onEnd.subscribe(cancelRestart);

  return {
    press(press) {
      const { holder, code, command, repeat } = press;
      const { interactive, status, isUnderWay } = session.game;
      // The repeats of the key that started the game are not a move.
      if (repeat && isConfirm(code) && !commands.heldBy(holder)) return focus.isOnBoard;
      if (command === 'pause') {
        if (!repeat) session[status === 'paused' ? 'resume' : 'pause']('player');
      } else if (command === 'restart') {
        if (repeat || !isUnderWay) return true;
        cancelRestart();
        restart = { holder, timer: setTimeout(() => session.restart(), RESTART_HOLD_MS) };
        onRestartHeld();
      } else if (!command || !commands.press(holder, command, repeat)) {
        return (focus.isOnBoard && onBoard(press)) || (!!command && !interactive && code !== 'Escape');
      }
      return true;
    },
    release(holder) {
      if (restart?.holder === holder) cancelRestart();
      commands.release(holder);
    },
    releaseAll() {
      cancelRestart();
      commands.releaseAll();
    },
  };
}
