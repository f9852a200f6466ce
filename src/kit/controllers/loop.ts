import { TICKS_PER_SECOND } from '../../logic/core/rules.js';
import type { Cabinet } from '../cabinet.js';
import { Playback } from '../play/pilot.js';
import { needsTicks, runTicks } from '../play/ticker.js';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall the game goes on from where it was, and does not race to catch up. */
const LONGEST_FRAME_MS = 4 * TICK_MS;

/** Fixed ticks inside animation frames. It asks for a frame only while something on screen moves. */
export class Loop {
  readonly #cabinet: Cabinet;
  #frame = 0;
  #lastTime?: number;
  #owedTicks = 0;
  #dirty = false;

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  get blend(): number {
    return needsTicks(this.#cabinet) ? this.#owedTicks : 1;
  }

  /** Starts half way between ticks, so that jitter at 60 Hz never gives one frame no tick and the next two. */
  restart(): void {
    this.#owedTicks = 0.5;
  }

  repaint(): void {
    this.#dirty = true;
    this.#request();
  }

  #request(): void {
    if (this.#cabinet.presence.onScreen) {
      this.#frame ||= requestAnimationFrame(this.#onFrame);
    } else {
      cancelAnimationFrame(this.#frame);
      this.#frame = 0;
      this.#lastTime = undefined;
    }
  }

  readonly #onFrame = (time: number): void => {
    const cabinet = this.#cabinet;
    const { timeline, director, canvas, announcer } = cabinet;
    const { pilot, runner } = director.session;
    const speed = pilot instanceof Playback ? pilot.speed : 1;
    const elapsed = Math.min(time - (this.#lastTime ?? time - TICK_MS), LONGEST_FRAME_MS) * speed;
    const ticking = needsTicks(cabinet);
    this.#lastTime = time;
    this.#dirty ||= timeline.moving || (ticking && runner.hasClock);
    try {
      timeline.pass(elapsed);
      timeline.batch(() => {
        if (!ticking) return;
        this.#owedTicks += elapsed / TICK_MS;
        const ticks = Math.floor(this.#owedTicks);
        this.#owedTicks -= ticks;
        runTicks(cabinet, ticks);
      });
      announcer.release();
      if (this.#dirty) {
        this.#dirty = false;
        canvas.paint();
      }
    } finally {
      this.#frame = 0;
    }
    if (this.#dirty || timeline.moving || needsTicks(cabinet)) return this.#request();
    this.#lastTime = undefined;
    // The clock may have stopped by itself, as when the last ball comes to rest.
    if (ticking) cabinet.changed();
  };
}
