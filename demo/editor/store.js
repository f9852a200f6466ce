// The work and its history in the browser's storage, which all of the editor's tabs share.
import { History } from './history.js';

const KEY = 'arcade-elements:level-editor';

const isText = (value) => typeof value === 'string';
const isLevel = ({ label, source, sheet = '' }) => [label, source, sheet].every(isText);

const isStep = ({ work: { settings, levels }, from, to }) =>
  settings.every((pair) => Array.isArray(pair) && pair.length === 2 && pair.every(isText)) &&
  levels.every(isLevel) &&
  [from, to].every(Number.isInteger) &&
  to in levels;

export class Store {
  /** What the visitor must know about it; empty while all is well. */
  warning = '';
  /** It holds the work that is on the screen. */
  isCurrent = false;
  #text = null;

  /** The stored history, if there is one that this tab has not yet seen. */
  read() {
    try {
      const text = localStorage.getItem(KEY);
      if (text === this.#text) return undefined;
      this.#text = text;
      this.isCurrent = false;
      if (text === null) return undefined;
      const { steps, at } = JSON.parse(text);
      if (!steps.every(isStep) || !Number.isInteger(at) || !steps[at]) throw new TypeError('Not a history');
      this.isCurrent = true;
      return new History({ steps, at });
    } catch (error) {
      if (error instanceof DOMException) this.#cannotSave();
      else
        this.warning = 'The work saved in this browser is damaged and can’t be opened. Your next change replaces it.';
      return undefined;
    }
  }

  write({ steps, at }) {
    try {
      const text = JSON.stringify({ steps, at });
      localStorage.setItem(KEY, text);
      this.#text = text;
      this.isCurrent = true;
      this.warning = '';
    } catch {
      this.#cannotSave();
    }
  }

  #cannotSave() {
    this.isCurrent = false;
    this.warning =
      'Your work can’t be saved: this browser’s storage is full or blocked. Bookmark this page or copy the code before you leave.';
  }
}
