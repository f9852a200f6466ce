import { isObject } from '../../logic/core/record.js';
import type { Session } from '../../session/session.js';
import { canRestart, type View } from '../view.js';
import type { Locale } from './locale.js';

/** One command, with the codes of the keys that give it. */
export interface Binding {
  readonly command: string;
  readonly label: string;
  readonly keys: readonly string[];
  /** Its usual key, where that now belongs to another command. */
  readonly lost?: string;
}

type KeyedView = Pick<View, 'keymap' | 'commands' | 'legend' | 'canRestart' | 'continuous' | 'shiftMovesCursor'>;

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

/** A key as its cap shows it. */
export const keyName = (code: string): string =>
  ARROWS[code] ?? code.replace(/^Key|^Digit|(?<=Shift).+|(?<=Esc)ape/, '');

/** Which key gives which command: the kit's own, under the game's and the host's, under the visitor's. */
export class KeyBindings {
  /** The command that is waiting for the visitor to press its new key. */
  listening?: string;
  /** Why the last key was refused. */
  note = '';
  readonly #session: Session;
  readonly #view: KeyedView;
  readonly #locale: Locale;
  readonly #onChange: () => void;

  constructor(session: Session, view: KeyedView, locale: Locale, onChange: () => void) {
    this.#onChange = onChange;
    this.#session = session;
    this.#view = view;
    this.#locale = locale;
  }

  /** A key's code to its command. */
  get keymap(): Record<string, string> {
    const labels = this.#labels;
    const chosen = Object.entries(this.#chosen).filter(([command]) => command in labels);
    const kept = Object.entries(this.#usual).filter(([, command]) => !chosen.some(([named]) => named === command));
    const keymap: Record<string, string> = Object.fromEntries([
      ...kept,
      ...chosen.map(([command, code]) => [code, command]),
    ]);
    // A clock can always be stopped.
    if (labels.pause && !Object.values(keymap).includes('pause')) keymap.Escape = 'pause';
    return keymap;
  }

  /** The commands that the visitor may give other keys. */
  get rows(): Binding[] {
    const { keymap } = this;
    const usual = [...Object.entries(this.#kitKeys), ...Object.entries(this.#usual)];
    return Object.entries(this.#labels).map(([command, label]) => ({
      command,
      label,
      keys: Object.keys(keymap).filter((code) => keymap[code] === command),
      lost:
        command in this.#chosen && keymap[this.#chosen[command]] === command
          ? undefined
          : usual.find(([code, owner]) => owner === command && keymap[code] && keymap[code] !== command)?.[0],
    }));
  }

  /** The names of all the keys, by what they do. */
  get legend(): [label: string, keys: string[]][] {
    const byLabel = new Map<string, Set<string>>();
    const rows = [...(this.#view.legend?.() ?? []), ...this.rows.map(({ keys, label }) => [keys, label] as const)];
    for (const [keys, label] of rows)
      for (const code of keys) byLabel.set(label, (byLabel.get(label) ?? new Set<string>()).add(this.nameOf(code)));
    return [...byLabel].map(([label, keys]) => [label, [...keys]]);
  }

  /** A key's name in the page's language, where the message `key-<name>` has one. */
  readonly nameOf = (code: string): string => {
    const key = `key-${keyName(code).toLowerCase()}`;
    return this.#locale.has(key) ? this.#locale.text(key) : keyName(code);
  };

  commandOf(code: string, hasShift: boolean): string | undefined {
    return hasShift && this.#view.shiftMovesCursor && code in ARROWS ? undefined : this.keymap[code];
  }

  isContinuous(command = ''): boolean {
    return this.#view.continuous?.includes(command) ?? false;
  }

  /** Says whose key this is. */
  conflict(code: string, label = this.#labels[this.keymap[code]]): string {
    return label ? this.#locale.text('key-taken', { key: this.nameOf(code), command: label }) : '';
  }

  listen(command?: string): void {
    this.listening = command;
    this.note = '';
    this.#onChange();
  }

  /** Gives the listening command this key. Another command gives the key up, but a key with a fixed job is refused. */
  assign(code: string): void {
    const command = this.listening as string;
    const fixed = this.#view.legend?.().find(([keys]) => keys.includes(code));
    this.note = fixed ? this.conflict(code, fixed[1]) : '';
    if (fixed) return;
    const others = Object.entries(this.#chosen).filter(([, key]) => key !== code);
    this.listening = undefined;
    this.#session.choose({ bindings: { ...Object.fromEntries(others), [command]: code } });
  }

  get #chosen(): Record<string, string> {
    const { bindings } = this.#session.choices;
    return isObject(bindings) ? (bindings as Record<string, string>) : {};
  }

  get #kitKeys(): Record<string, string> {
    const { game, settings } = this.#session;
    const restarts = game.isTimed && settings.controls !== 'none' && canRestart(this.#session, this.#view);
    return { ...(game.movesByItself && { KeyP: 'pause' }), ...(restarts && { KeyR: 'restart' }) };
  }

  get #usual(): Record<string, string> {
    return { ...this.#kitKeys, ...this.#view.keymap?.() };
  }

  get #labels(): Record<string, string> {
    const own = Object.values(this.#kitKeys).map((command) => [command, this.#locale.text(command)]);
    return { ...this.#view.commands?.(), ...Object.fromEntries(own) };
  }
}
