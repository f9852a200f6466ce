import type { Cabinet } from '../cabinet.js';

/** Progress from 0 to 1. */
export type Tween = () => number;
export type Effect = (context: CanvasRenderingContext2D, progress: number) => void;

/** Something to show, and then, once it has been seen, to tell the page. */
export interface Step {
  /** Returns the milliseconds that it takes to be seen. */
  show?(): number | undefined;
  deliver?(): void;
}

/** The picture's own clock, and the queue of what the rules have done but the visitor has not yet seen. */
export class Timeline {
  readonly #cabinet: Cabinet;
  readonly #queue: Step[] = [];
  #effects: { start: number; progress: Tween; draw: Effect }[] = [];
  #showing?: Step;
  #now = 0;
  #seenAt = 0;
  #stillAt = 0;
  #held = 0;
  #skipping = 0;

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  get busy(): boolean {
    return this.#showing !== undefined || this.#queue.length > 0;
  }

  get moving(): boolean {
    return this.busy || this.#now < this.#stillAt;
  }

  get #animated(): boolean {
    const { presence } = this.#cabinet;
    return !this.#skipping && !presence.reducedMotion && presence.visible;
  }

  push(step: Step): void {
    this.#queue.push(step);
  }

  /** Holds the queue back while `work` runs, so that no listener sees the game half way through a change. */
  batch(work: () => void): void {
    this.#held++;
    try {
      work();
    } finally {
      this.#held--;
    }
    if (!this.#held) this.#drain();
  }

  pass(milliseconds: number): void {
    this.#now += milliseconds;
  }

  skip(): void {
    this.#skipping++;
    try {
      this.#drain();
    } finally {
      this.#skipping--;
    }
    this.#now = Math.max(this.#now, this.#stillAt);
    this.#effects = [];
    this.#cabinet.loop.repaint();
  }

  tween(duration: number, delay = 0): Tween {
    if (!this.#animated) return () => 1;
    const start = this.#now + delay;
    const end = start + duration;
    this.#stillAt = Math.max(this.#stillAt, end);
    this.#cabinet.loop.repaint();
    return () => (this.#now >= end ? 1 : Math.max(0, (this.#now - start) / duration));
  }

  effect(duration: number, draw: Effect, delay = 0): void {
    if (this.#animated) this.#effects.push({ start: this.#now + delay, progress: this.tween(duration, delay), draw });
  }

  paintEffects(context: CanvasRenderingContext2D): void {
    if (this.#effects.length === 0) return;
    this.#effects = this.#effects.filter(({ progress }) => progress() < 1);
    for (const { start, progress, draw } of this.#effects) {
      if (this.#now < start) continue;
      context.save();
      draw(context, progress());
      context.restore();
    }
  }

  #drain(): void {
    let moved = false;
    this.#held++;
    try {
      while (this.busy) {
        const step = this.#showing;
        if (step && this.#now < this.#seenAt && this.#animated) break;
        moved = true;
        if (step) {
          this.#showing = undefined;
          step.deliver?.();
        } else {
          this.#showing = this.#queue.shift();
          this.#seenAt = this.#now + (this.#showing?.show?.() ?? 0);
        }
      }
    } finally {
      this.#held--;
    }
    if (moved) this.#cabinet.changed();
  }
}
