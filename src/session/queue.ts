/** Something to show, and then, once it has been seen, to report. */
interface Step {
  readonly report: () => void;
  /** Returns the milliseconds that it takes to be seen. */
  readonly show?: () => unknown;
}

/** What has happened but the visitor has not yet seen, in order. */
export class Queue {
  readonly #steps: Step[] = [];
  readonly #isAnimated: () => boolean;
  readonly #onProgress: () => void;
  #showing?: Step;
  #wait = 0;
  #holds = 0;
  #skips = 0;

  constructor(isAnimated: () => boolean, onProgress: () => void) {
    this.#isAnimated = isAnimated;
    this.#onProgress = onProgress;
  }

  get busy(): boolean {
    return this.#showing !== undefined || this.#steps.length > 0;
  }

  /** Whether showing something takes any time now. */
  get waits(): boolean {
    return !this.#skips && this.#isAnimated();
  }

  push(report: Step['report'], show?: Step['show']): void {
    this.#steps.push({ report, show });
  }

  /** Holds the queue back while `work` runs, so that no listener sees the game half way through a change. */
  batch(work: () => unknown, milliseconds = 0): void {
    this.#wait -= milliseconds;
    this.#holds++;
    try {
      work();
    } finally {
      if (--this.#holds === 0) this.#drain();
    }
  }

  /** Shows and reports everything now, even inside a batch. */
  skip(): void {
    this.#skips++;
    try {
      this.#drain();
    } finally {
      this.#skips--;
    }
  }

  #drain(): void {
    let moved = false;
    this.#holds++;
    try {
      while (this.busy) {
        const step = this.#showing;
        if (step && this.#wait > 0 && this.waits) break;
        moved = true;
        this.#showing = step ? undefined : this.#steps.shift();
        if (step) step.report();
        else this.#wait = Number(this.#showing?.show?.()) || 0;
      }
    } finally {
      this.#holds--;
    }
    if (moved) this.#onProgress();
  }
}
