import type { Control, GamepadButton } from '../controls.js';
import { keyName, twinOf } from '../key-names.js';
import type { Locale } from './locale.js';

interface Needs {
  /** The view's rows, which win a key that the kit's have too. */
  own(): readonly Control[];
  kits(): readonly Control[];
  /** The visitor's key for each command. */
  chosen(): Record<string, string>;
  readonly locale: Pick<Locale, 'has' | 'text'>;
}

export const isRebindable = ({ label, isFixed }: Control): boolean => !!label && !isFixed;

/** Each key's code to its control. A later row wins. */
const byKey = (rows: readonly Control[]): Map<string, Control> =>
  new Map(rows.flatMap((row) => (row.press ? (row.keys ?? []).map((code) => [code, row] as const) : [])));

/** Every control of the game on the board: the view's and the kit's, with the visitor's keys over their usual ones. */
export class ControlTable {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** With their usual keys. */
  get usual(): Control[] {
    return [...this.#needs.own(), ...this.#needs.kits()];
  }

  /** With the keys that they have now. */
  get rows(): Control[] {
    const [own, kits, chosen] = [this.#needs.own(), this.#needs.kits(), this.#needs.chosen()];
    const rows = [...own, ...kits];
    const rebound = rows.filter((row) => isRebindable(row) && row.command in chosen);
    const owners = new Map([...byKey([...kits, ...own])].filter(([, row]) => !rebound.includes(row)));
    // A choice of Shift takes both, unless the other one has been chosen too.
    for (const row of rebound) owners.set(twinOf(chosen[row.command]), row);
    for (const row of rebound) owners.set(chosen[row.command], row);
    const pause = kits.find(({ command }) => command === 'pause');
    return rows.map((row) => {
      const keys = [...owners.keys()].filter((code) => owners.get(code) === row);
      // Escape pauses without a row, and is listed where no other key does.
      if (row === pause && keys.length === 0) return { ...row, keys: ['Escape'], press: undefined };
      return row.press ? { ...row, keys } : row;
    });
  }

  /** The names of all the keys, by what they do. */
  get legend(): [label: string, keys: string[]][] {
    const byLabel = new Map<string, Set<string>>();
    for (const { label, keys = [] } of this.rows)
      for (const code of label ? keys : [])
        byLabel.set(label as string, (byLabel.get(label as string) ?? new Set<string>()).add(this.nameOf(code)));
    return [...byLabel].map(([label, keys]) => [label, [...keys]]);
  }

  /** A Shift with no control of its own does what the other one does. */
  forKey(code: string): Control | undefined {
    const controls = byKey(this.rows);
    return controls.get(code) ?? controls.get(twinOf(code));
  }

  /** `code` is the key that the button stands for where no row names it. */
  forButton(button: GamepadButton, code: string): Control | undefined {
    const own = this.#needs.own();
    return own.find(({ buttons }) => buttons?.includes(button)) ?? byKey(own).get(code);
  }

  forCommand(name: string): Control | undefined {
    return this.usual.find(({ command }) => command === name);
  }

  /** A key's name in the page's language, where the message `key-<name>` has one. */
  readonly nameOf = (code: string): string => {
    const { locale } = this.#needs;
    const key = `key-${keyName(code).toLowerCase()}`;
    return locale.has(key) ? locale.text(key) : keyName(code);
  };
}
