import type { Control } from '../controls.js';
import { twinOf } from '../key-names.js';
import { isRebindable, type ControlTable } from './control-table.js';
import { pressedKey } from './key-caps.js';
import type { Locale } from './locale.js';

interface Needs {
  readonly table: Pick<ControlTable, 'rows' | 'usual' | 'nameOf'>;
  readonly text: Locale['text'];
  /** The visitor's key for each command. */
  chosen(): Record<string, string>;
  choose(keys: Record<string, string>): void;
  onChange(): void;
}

/** Lets the visitor give a control another key, in the menu. */
export class Rebinding {
  /** The command that is waiting for the visitor to press its new key. */
  listening?: string;
  /** Why the last key was refused. */
  #refusal = '';
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get rows(): Control[] {
    return this.#needs.table.rows.filter(isRebindable);
  }

  /** Why a key was refused, or who has this control's usual key now. */
  problemOf({ command, keys }: Control): string {
    const { table, chosen } = this.#needs;
    if (command === this.listening) return this.#refusal;
    if (keys?.includes(chosen()[command])) return '';
    const usual = table.usual.find((row) => row.command === command)?.keys ?? [];
    const others = table.rows.filter((row) => row.command !== command && row.press);
    return usual.map((code) => this.#whoseIs(code, others)).find(Boolean) ?? '';
  }

  listen(command?: string): void {
    this.listening = command;
    this.#refusal = '';
    this.#needs.onChange();
  }

  /** Gives the listening command the key. Another control gives it up, but one with fixed keys keeps it. */
  readonly onKeyDown = (event: KeyboardEvent): void => {
    const { table, chosen, choose, onChange } = this.#needs;
    const command = this.listening;
    if (!command || event.code === 'Tab' || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const code = pressedKey(event);
    if (code === 'Escape') return this.listen();
    if (event.repeat) return;
    const fixed = table.rows.filter(({ isFixed }) => isFixed);
    this.#refusal = this.#whoseIs(code, fixed) || this.#whoseIs(twinOf(code), fixed);
    if (this.#refusal) return onChange();
    this.listening = undefined;
    choose({ ...Object.fromEntries(Object.entries(chosen()).filter(([, key]) => key !== code)), [command]: code });
  };

  #whoseIs(code: string, rows: Control[]): string {
    const { table, text } = this.#needs;
    const label = rows.find(({ keys }) => keys?.includes(code))?.label;
    return label ? text('key-taken', { key: table.nameOf(code), command: label }) : '';
  }
}
