import { Channel } from '../../session/channel.js';
import type { Ref } from '../ref.js';
import { whileConnected, windowOf, type Host } from './connection.js';

/** With less of the frame on screen than this, a game cannot be played. */
const LEAST_IN_SIGHT = 0.3;

/** Whether an element is laid out within so many screens of the viewport. */
export function isWithinScreens(element: Element, screens: number): boolean {
  const { top, bottom, width } = element.getBoundingClientRect();
  const { innerHeight } = windowOf(element);
  return width > 0 && bottom > -screens * innerHeight && top < (screens + 1) * innerHeight;
}

/** Knows whether the frame can be seen, whether it is on a touch screen, and whether the visitor wants it still. */
export class Presence {
  readonly onChange = new Channel();
  readonly #host: Host;
  #observe?: () => void;
  #motionQuery?: MediaQueryList;
  #touchQuery?: MediaQueryList;
  /** Unknown until the observer's first report. */
  #seen?: IntersectionObserverEntry;

  constructor(host: Host, frame: Ref) {
    const onChange = () => this.onChange.publish();
    (this.#host = host).addController(this);
    whileConnected(host, (listen, window) => {
      const report = (entries: IntersectionObserverEntry[]) => {
        this.#seen = entries.at(-1);
        onChange();
      };
      const observer = new window.IntersectionObserver(report, { threshold: [0, LEAST_IN_SIGHT] });
      this.#observe = () => frame.value && observer.observe(frame.value);
      this.#observe();
      listen(window.document, 'visibilitychange', onChange);
      // A game that has just been shown and focused, as in a dialog, may get a key before the next report.
      listen(host, 'focusin', () => this.#seen?.boundingClientRect.height || (this.#seen = undefined));
      return () => {
        observer.disconnect();
        this.#seen = this.#observe = undefined;
      };
    });
  }

  hostUpdated(): void {
    if (!this.#seen) this.#observe?.();
  }

  get reducedMotion(): boolean {
    return (this.#motionQuery ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
  }

  get touchScreen(): boolean {
    return (this.#touchQuery ??= matchMedia('(pointer: coarse)')).matches;
  }

  /** Some of it is known to be on screen. It never forces a layout. */
  get onScreen(): boolean {
    return !!this.#seen?.isIntersecting && !this.#host.ownerDocument.hidden;
  }

  get visible(): boolean {
    return this.#seen ? this.onScreen : !this.#host.ownerDocument.hidden && isWithinScreens(this.#host, 0);
  }

  /** Enough of it is on screen to play. */
  get inSight(): boolean {
    return this.visible && (this.#seen?.intersectionRatio ?? 1) >= LEAST_IN_SIGHT;
  }
}
