import type { ErrorCode } from './events.js';
import type { KeyValueStorage } from './spec.js';

/** One kind of stored JSON. A field that is missing reads as it is in `empty`. */
export interface Shape<Data extends { readonly format: number }> {
  empty(): Data;
  isSound(data: Data): boolean;
  /** Puts back what another tab's write at the same moment has lost. */
  mend?(data: Data, known: Data): void;
}

/** The data under one name. Every write starts from a fresh read, so that tabs add to each other's data. */
export class Store<Data extends { readonly format: number }> {
  /** As last read or written. */
  data: Data;
  readonly #shape: Shape<Data>;
  readonly #onProblem: (code: ErrorCode, message: string) => void;
  #text?: string | null;
  #isDamaged = false;
  #hasReported = false;

  constructor(
    readonly name: string,
    shape: Shape<Data>,
    readonly storage: () => KeyValueStorage,
    onProblem: (code: ErrorCode, message: string) => void,
  ) {
    this.data = shape.empty();
    this.#shape = shape;
    this.#onProblem = onProblem;
  }

  /** Undefined where storage is blocked or the data is damaged. */
  read(): Data | undefined {
    if (this.#isDamaged) return undefined;
    let text: string | null;
    try {
      text = this.storage().getItem(this.name);
    } catch (error) {
      return this.#report('storage-unavailable', 'Storage is blocked', error);
    }
    if (text === this.#text) return this.data;
    return this.orGiveUp(() => {
      const stored = text === null ? this.#shape.empty() : this.#parse(text);
      // Data that the visitor cleared stays cleared.
      if (text !== null || !this.#text) this.#shape.mend?.(stored, this.data);
      this.#text = text;
      return (this.data = stored);
    });
  }

  /** The freshest data that there is. Where storage fails, it lasts for this visit. */
  get latest(): Data {
    return this.read() ?? this.data;
  }

  /** Edits the latest data, and writes it if that is possible. */
  change(edit: (data: Data) => unknown): void {
    edit(this.latest);
    this.update();
  }

  /** Writes the data, with anything that it has lost. Returns whether that worked. */
  update(edit?: (stored: Data) => unknown): boolean {
    const stored = this.read();
    if (!stored) return false;
    try {
      edit?.(stored);
      const text = JSON.stringify(stored);
      if (text === (this.#text ?? JSON.stringify(this.#shape.empty()))) return true;
      this.storage().setItem(this.name, text);
      this.#text = text;
      return true;
    } catch (error) {
      this.#text = undefined;
      this.#report('storage-unavailable', 'Nothing can be saved', error);
      return false;
    }
  }

  /** Data that cannot be read may be precious to a newer version, so from then on nothing is written over it. */
  orGiveUp<Value>(read: () => Value): Value | undefined {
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

  /** Throws where the text is damaged or comes from a newer version. */
  #parse(text: string): Data {
    const empty = this.#shape.empty();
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
