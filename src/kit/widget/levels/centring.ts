import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

/** Scrolls the map to the current level when that changes, and when the map gets its size. */
export const centreOnLevel: (level: number) => unknown = directive(
  class extends Directive {
    #level?: number;
    readonly #observer = new ResizeObserver(([{ target: map }]) => {
      const stop = map.querySelector('[aria-current]')?.getBoundingClientRect();
      const { left, width } = map.getBoundingClientRect();
      if (stop) map.scrollLeft += stop.left + stop.width / 2 - left - width / 2;
    });

    render: (level: number) => unknown = () => noChange;

    override update({ element }: ElementPart, [level]: [number]) {
      if (level !== this.#level) {
        this.#observer.disconnect();
        this.#observer.observe(element);
      }
      this.#level = level;
      return noChange;
    }
  },
);
