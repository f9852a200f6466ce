import type { Game } from '../../session/game.js';
import type { Control } from '../controls.js';
import { ARROW_KEYS } from '../key-names.js';
import type { Cells } from '../templates/cells.js';
import type { ControlTable } from './control-table.js';
import type { Dialogs } from './dialogs.js';
import type { Focus } from './focus.js';
import { pressedKey } from './key-caps.js';

/** A key's code, a finger's id or a gamepad's button. */
export type Holder = string | number;

export interface Press {
  readonly holder: Holder;
  /** What it is on a keyboard, for the jobs that never change: moving a cursor and confirming. */
  readonly code?: string;
  readonly control?: Control;
  readonly repeat?: boolean;
}

interface Hold {
  readonly command: string;
  /** The game's tick at which it began to act. Undefined while the visitor may not act. */
  since?: number;
}

interface Needs {
  game(): Game;
  grid(): Cells | undefined;
  readonly table: Pick<ControlTable, 'forKey' | 'forCommand'>;
  readonly focus: Pick<Focus, 'isOnBoard' | 'moveTo' | 'show'>;
  readonly dialogs: Pick<Dialogs, 'current' | 'escape'>;
  isInSight(): boolean;
  /** Presses the button that the screen in front leads with. */
  pressMainButton(): void;
  /** Returns whether there was one. */
  cancelDrag(): boolean;
  /** Stops whatever moves by itself. */
  pause(): void;
  /** Returns whether it was on. */
  leaveFullscreen(): boolean;
  refresh(): void;
}

const isConfirm = (code?: string): boolean => code === 'Enter' || code === 'Space';

/** Takes every press of a key, a gamepad or the touch pad to its control, and is the one place that knows what is held. */
export class Input {
  /** How far a gamepad's stick leans towards each command, from 0 to 1. */
  readonly tilts = new Map<string, number>();
  readonly #needs: Needs;
  /** In the order of pressing. */
  readonly #holds = new Map<Holder, Hold>();
  /** The tick at which each command last went down. A tap that is shorter than a tick counts for one. */
  readonly #pressedAt = new Map<string, number>();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** The commands that are held, the latest last, each with the ticks that have passed since it went down. */
  get held(): Map<string, number> {
    const held = new Map<string, number>();
    for (const { command, since } of this.#holds.values()) {
      if (since === undefined) continue;
      held.delete(command);
      held.set(command, this.#needs.game().runner.ticks - since);
    }
    return held;
  }

  /** From -1 for one command to 1 for the other. Where both are held, the later one wins. */
  axis(less: string, more: string): number {
    const { interactive, runner } = this.#needs.game();
    const tapped = [less, more].filter((command) => this.#pressedAt.get(command) === runner.ticks);
    const commands = interactive ? [...tapped, ...this.held.keys(), ...this.tilts.keys()] : [];
    const latest = commands.findLast((command) => command === less || command === more);
    return latest ? (this.tilts.get(latest) ?? 1) * (latest === more ? 1 : -1) : 0;
  }

  /** The command that this holder is acting with. */
  heldBy(holder: Holder): string | undefined {
    const hold = this.#holds.get(holder);
    return hold?.since === undefined ? undefined : hold.command;
  }

  /** Calls `act` if the command's latest press is held for that long. */
  whenHeldFor(name: string, milliseconds: number, act: () => void): void {
    const holds = () => [...this.#holds.values()];
    const hold = holds().findLast(({ command }) => command === name);
    setTimeout(() => hold && holds().includes(hold) && act(), milliseconds);
  }

  /** Returns whether the press was the game's. */
  press({ holder, code, control, repeat = false }: Press): boolean {
    const { game, focus } = this.#needs;
    const { interactive } = game();
    // The repeats of the key that started the game are not a move.
    if (repeat && isConfirm(code) && !this.heldBy(holder)) return focus.isOnBoard;
    if (control && this.#operate(holder, control, repeat)) return true;
    return (
      (!!code && focus.isOnBoard && this.#onBoard(code, repeat)) || (!!control && !interactive && code !== 'Escape')
    );
  }

  release(holder: Holder): void {
    this.#holds.delete(holder);
  }

  releaseAll(): void {
    this.#holds.clear();
    this.tilts.clear();
  }

  /** What is held stops acting, as when play stops or another game comes. */
  suspend(): void {
    for (const hold of this.#holds.values()) hold.since = undefined;
    this.#pressedAt.clear();
  }

  /** Play goes on, so a held control that is still down is pressed anew. */
  takeUp(): void {
    for (const [holder, { command, since }] of [...this.#holds]) {
      const control = since === undefined ? this.#needs.table.forCommand(command) : undefined;
      if (control?.isHeld) this.#operate(holder, control, false);
    }
  }

  readonly onKeyDown = (event: KeyboardEvent): void => {
    // Safari ends a composition before it tells of the key that did so, and marks that key with this code.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    this.#needs.focus.show(true);
    if (event.code !== 'Tab' && this.#sortKey(event)) event.preventDefault();
  };

  readonly onKeyUp = ({ code }: KeyboardEvent): void => {
    // The Tab that brought the focus here went down elsewhere.
    if (code === 'Tab') this.#needs.focus.show(true);
    // macOS sends no keyup for a key that is let go while Command is down.
    if (code.startsWith('Meta')) this.releaseAll();
    else this.release(code);
  };

  /** Sorts the page's keys from the game's, and returns whether this one was the game's. */
  #sortKey(event: KeyboardEvent): boolean {
    const { game, table, dialogs, focus, grid, isInSight, cancelDrag, pause, leaveFullscreen } = this.#needs;
    const { repeat } = event;
    const target = event.target as Element;
    const code = pressedKey(event);
    if (!isInSight()) {
      // A focused button would take Space and Enter for itself.
      if (target.matches('button, select')) focus.moveTo();
      return false;
    }
    if (code === 'Escape' && (cancelDrag() || dialogs.escape())) return true;
    // A held key must not press a button that came up after it went down.
    if (target.matches('button, summary') && isConfirm(code))
      return repeat && (!!dialogs.current || game().status === 'over');
    // On a button, Shift is the start of Shift+Tab.
    if (code.startsWith('Shift') && !focus.isOnBoard) return false;
    const isSlotted = !(event.currentTarget as Node).contains(target);
    const isForGame = !dialogs.current && !isSlotted && !target.matches('input, select');
    const isForGrid = event.shiftKey && ARROW_KEYS.includes(code) && grid()?.needsShift;
    const press = { holder: event.code, code, control: isForGrid ? undefined : table.forKey(code), repeat };
    if (isForGame && this.press(press)) return true;
    if (code !== 'Escape') return false;
    pause();
    // Escape stays the page's, as for closing its dialog, unless a full screen is covering that page.
    return leaveFullscreen();
  }

  /** Returns false if the control declines, or cannot be used yet. */
  #operate(holder: Holder, control: Control, repeat: boolean): boolean {
    const { interactive, runner } = this.#needs.game();
    // For the game, a key that went down elsewhere counts as newly pressed.
    const isRepeat = repeat && (!!control.isAlwaysOn || !!this.heldBy(holder));
    if (!isRepeat) {
      this.#holds.delete(holder);
      this.#holds.set(holder, { command: control.command, since: interactive ? runner.ticks : undefined });
      if (interactive) this.#pressedAt.set(control.command, runner.ticks);
    }
    if (!interactive && !control.isAlwaysOn) return false;
    const isTaken = control.press?.(isRepeat) !== false;
    this.#needs.refresh();
    return isTaken;
  }

  /** A key with no control moves the grid's cursor, or confirms. */
  #onBoard(code: string, repeat: boolean): boolean {
    const { game, pressMainButton } = this.#needs;
    const grid = this.#needs.grid();
    if (grid?.moveCursor(code)) return true;
    if (!isConfirm(code)) return false;
    if (!game().interactive) {
      pressMainButton();
      return true;
    }
    if (!repeat) grid?.confirm();
    // Space must not scroll a running game out of sight.
    return !!grid || game().isTimed;
  }
}
