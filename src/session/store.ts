import type { ErrorCode } from './events.js';
import type { KeyValueStorage } from './spec.js';

/** One kind of stored JSON. A field that is missing reads as it is in `empty`. */
export interface Shape<Data extends { readonly format: number }> {
  empty(): Data;
  isSound(data: Data): boolean;
  /** Puts back what another tab's write at the same moment has lost. */
  restoreLost?(data: Data, known: Data): void;
}

type Edit<Data> = (data: Data) => unknown;
type Edits = readonly Edit<never>[];

const NO_EDITS: Edits = [];

/** The changes that could not be written, by storage and name. They outlive the element that made them. */
const unwritten = new WeakMap<() => KeyValueStorage, Map<string, Edits>>();

/** Data to read and change, whether or not it is stored. */
export type Keeper<Data extends { readonly format: number }> = Pick<Store<Data>, 'latest' | 'change'>;

/** Stands in for a store where nothing is to be stored. */
export function unstored<Data extends { readonly format: number }>(shape: Shape<Data>): Keeper<Data> {
  const latest = shape.empty();
  return { latest, change: (edit) => void edit(latest) };
}

/** The table with this entry last, and no more than `most` entries. */
export const withLatest = <Value>(
  table: Record<string, Value>,
  key: string,
  value: Value,
  most: number,
): Record<string, Value> =>
  Object.fromEntries([...Object.entries(table).filter(([other]) => other !== key), [key, value]].slice(-most));

/** The data under one name. Every write starts from a fresh read, so that tabs add to each other's data. */
export class Store<Data extends { readonly format: number }> {
  readonly #shape: Shape<Data>;
  readonly #onProblem: (code: ErrorCode, message: string) => void;
  readonly #unwritten: Map<string, Edits>;
  /** The last sound text in storage, with the edits in `#applied`. */
  #data: Data;
  #text: string | null = null;
  #applied: Edits | undefined = NO_EDITS;
  #isDamaged = false;
  #hasReported = false;

  constructor(
    readonly name: string,
    shape: Shape<Data>,
    readonly storage: () => KeyValueStorage,
    onProblem: (code: ErrorCode, message: string) => void,
  ) {
    this.#data = shape.empty();
    this.#shape = shape;
    this.#onProblem = onProblem;
    this.#unwritten = unwritten.get(storage) ?? new Map();
    unwritten.set(storage, this.#unwritten);
  }

  /** Undefined where storage is blocked or the data is damaged. */
  read(): Data | undefined {
    const text = this.#isDamaged ? undefined : this.#readText();
    const found =
      text === undefined || text === this.#text ? undefined : this.readOrMarkDamaged(() => this.#parse(text));
    const edits = this.#edits;
    if (found || edits !== this.#applied) {
      if (found) this.#text = text ?? null;
      const data = found ?? this.#parse(this.#text);
      // Data that the visitor cleared stays cleared.
      if (!found || text !== null) this.#shape.restoreLost?.(data, this.#data);
      for (const edit of edits) edit(data as never);
      this.#data = data;
      this.#applied = edits;
    }
    return text === undefined || this.#isDamaged ? undefined : this.#data;
  }

  /** The freshest data that there is, with every change of this visit. */
  get latest(): Data {
    return this.read() ?? this.#data;
  }

  /**
   * Makes a change that holds for this visit even where it cannot be written. Until it is written, `edit` is applied
   * again to each fresh read, so it must depend on nothing but the data.
   */
  change(edit: Edit<Data>): void {
    this.#unwritten.set(this.name, [...this.#edits, edit]);
    this.update();
  }

  /** Writes the data, with anything that it has lost. Returns whether that worked; if not, `edit` is undone. */
  update(edit?: Edit<Data>): boolean {
    const stored = this.read();
    if (!stored) return false;
    try {
      edit?.(stored);
      const text = JSON.stringify(stored);
      if (text !== (this.#text ?? JSON.stringify(this.#shape.empty()))) {
        this.storage().setItem(this.name, text);
        this.#text = text;
      }
      this.#unwritten.delete(this.name);
      this.#applied = NO_EDITS;
      return true;
    } catch (error) {
      this.#applied = undefined;
      this.#report('storage-unavailable', 'Nothing can be saved', error);
      return false;
    }
  }

  /** Data that cannot be read may be precious to a newer version, so from then on nothing is written over it. */
  readOrMarkDamaged<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      this.#isDamaged = true;
      return this.#report(
        'storage-damaged',
        `The data under "${this.name}" cannot be read and is left as it is`,
        error,
      );
    }
  }

  get #edits(): Edits {
    return this.#unwritten.get(this.name) ?? NO_EDITS;
  }

  #readText(): string | null | undefined {
    try {
      return this.storage().getItem(this.name);
    } catch (error) {
      return this.#report('storage-unavailable', 'Storage is blocked', error);
    }
  }

  /** Throws where the text is damaged or comes from a newer version. */
  #parse(text: string | null): Data {
    const empty = this.#shape.empty();
    if (text === null) return empty;
    const found = JSON.parse(text) as Partial<Data> | null;
    if (Number(found?.format) > empty.format) throw new Error('it has a newer format');
    const data = { ...empty, ...found };
    if (found?.format !== empty.format || !this.#shape.isSound(data)) throw new Error('it has the wrong shape');
    return data;
  }

  #report(code: ErrorCode, problem: string, error: unknown): undefined {
    if (this.#hasReported) return;
    this.#hasReported = true;
    this.#onProblem(code, `persist: ${problem} (${(error as Error).message})`);
  }
}
