import type { ReactiveController } from 'lit';
import type { Cabinet } from '../cabinet.js';

/** Knows whether the element can be seen, whether it is on a touch screen, and whether the visitor wants it to keep still. */
export class Presence implements ReactiveController {
  readonly #cabinet: Cabinet;
  #observer?: IntersectionObserver;
  #motionQuery?: MediaQueryList;
  #touchQuery?: MediaQueryList;
  /** Unknown until the observer's first report. */
  #intersecting?: boolean;

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  get reducedMotion(): boolean {
    return (this.#motionQuery ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
  }

  get touchScreen(): boolean {
    return (this.#touchQuery ??= matchMedia('(pointer: coarse)')).matches;
  }

  /** Known to be in sight. It never forces a layout. */
  get onScreen(): boolean {
    return this.#intersecting === true && !document.hidden;
  }

  get visible(): boolean {
    return !document.hidden && (this.#intersecting ?? this.isWithin(0));
  }

  /** Whether the element is laid out within so many screens of the viewport. */
  isWithin(screens: number): boolean {
    const { top, bottom, width } = this.#cabinet.host.getBoundingClientRect();
    return width > 0 && bottom > -screens * innerHeight && top < (screens + 1) * innerHeight;
  }

  hostConnected(): void {
    this.#observer = new IntersectionObserver((entries) => {
      this.#intersecting = entries[entries.length - 1].isIntersecting;
      this.#update();
    });
    this.#observer.observe(this.#cabinet.host);
    this.#cabinet.listen(document, 'visibilitychange', () => this.#update());
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#intersecting = undefined;
  }

  #update(): void {
    const { director, timeline, palette } = this.#cabinet;
    director.settle();
    if (this.onScreen) {
      // A hidden element is told of no theme change.
      palette.invalidate();
      director.lookBack();
    } else {
      timeline.skip();
      director.lookAway(document.hidden ? 'hidden' : 'offscreen');
    }
    this.#cabinet.changed();
  }
}
