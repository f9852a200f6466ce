const MOST_STEPS = 200;
/** In characters of JSON, since the site's games need storage too. */
const MOST_TEXT = 400_000;

const isSame = (first, second) => JSON.stringify(first) === JSON.stringify(second);

/**
 * The states that the work has been in. Each step has the `work` after it, and the levels that were on the board
 * before and after it, `from` and `to`, so that undo and redo can show what they change.
 */
export class History {
  #gesture;

  constructor({ steps, at }) {
    this.steps = steps;
    this.at = at;
  }

  static of = (work) => new History({ steps: [{ work, from: 0, to: 0 }], at: 0 });

  get step() {
    return this.steps[this.at];
  }

  get canUndo() {
    return this.at > 0;
  }

  get canRedo() {
    return this.at < this.steps.length - 1;
  }

  /** Changes that come in a row with the same `gesture`, such as one drag, are one step. Returns false for no change. */
  record(step, gesture) {
    if (isSame(step.work, this.step.work)) return false;
    if (gesture && gesture === this.#gesture) this.at--;
    const isTakenBack = isSame(step.work, this.step.work);
    this.steps = [...this.steps.slice(0, this.at + 1), ...(isTakenBack ? [] : [step])].slice(-MOST_STEPS);
    while (this.steps.length > 2 && JSON.stringify(this.steps).length > MOST_TEXT) this.steps.shift();
    this.at = this.steps.length - 1;
    this.#gesture = isTakenBack ? undefined : gesture;
    return true;
  }

  /** Returns the level to show. */
  undo() {
    this.#gesture = undefined;
    return this.steps[this.at--].from;
  }

  /** Returns the level to show. */
  redo() {
    this.#gesture = undefined;
    return this.steps[++this.at].to;
  }
}
