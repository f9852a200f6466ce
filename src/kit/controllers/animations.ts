/** Progress from 0 to 1. */
export type Tween = () => number;
export type Effect = (context: CanvasRenderingContext2D, progress: number) => void;

/** The picture's own clock. Where nothing can be seen, an animation is born finished. */
export class Animations {
  readonly #isAnimated: () => boolean;
  readonly #repaint: () => void;
  #effects: { start: number; progress: Tween; draw: Effect }[] = [];
  #now = 0;
  #stillAt = 0;

  constructor(isAnimated: () => boolean, repaint: () => void) {
    this.#isAnimated = isAnimated;
    this.#repaint = repaint;
  }

  get moving(): boolean {
    return this.#now < this.#stillAt;
  }

  advance(milliseconds: number): void {
    this.#now += milliseconds;
  }

  finish(): void {
    this.#now = Math.max(this.#now, this.#stillAt);
    this.#effects = [];
    this.#repaint();
  }

  tween(duration: number, delay = 0): Tween {
    if (!this.#isAnimated()) return () => 1;
    const start = this.#now + delay;
    const end = start + duration;
    this.#stillAt = Math.max(this.#stillAt, end);
    this.#repaint();
    return () => (this.#now >= end ? 1 : Math.max(0, (this.#now - start) / duration));
  }

  effect(duration: number, draw: Effect, delay = 0): void {
    if (this.#isAnimated())
      this.#effects.push({ start: this.#now + delay, progress: this.tween(duration, delay), draw });
  }

  paint(context: CanvasRenderingContext2D): void {
    if (this.#effects.length === 0) return;
    this.#effects = this.#effects.filter(({ progress }) => progress() < 1);
    for (const { start, progress, draw } of this.#effects) {
      if (this.#now < start) continue;
      context.save();
      draw(context, progress());
      context.restore();
    }
  }
}
