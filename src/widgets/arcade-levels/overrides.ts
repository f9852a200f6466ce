/** Lays attributes over an element's own, and can take them off again. */
export class Overrides {
  readonly #element: Element;
  readonly #own = new Map<string, string | null>();

  constructor(element: Element) {
    this.#element = element;
  }

  /** Whether the element has this attribute of its own. */
  hasOwn(name: string): boolean {
    return this.#own.has(name) ? this.#own.get(name) !== null : this.#element.hasAttribute(name);
  }

  /** What `set` would do to the element's attributes. A null takes one away. */
  changesFor(attributes: ReadonlyMap<string, string>): Map<string, string | null> {
    return new Map([...this.#own, ...attributes]);
  }

  /** Replaces the earlier overrides with these. */
  set(attributes: ReadonlyMap<string, string>): void {
    const element = this.#element;
    for (const name of attributes.keys()) if (!this.#own.has(name)) this.#own.set(name, element.getAttribute(name));
    for (const [name, own] of this.#own) {
      const text = attributes.get(name) ?? own;
      if (!attributes.has(name)) this.#own.delete(name);
      if (text === element.getAttribute(name)) continue;
      if (text === null) element.removeAttribute(name);
      else element.setAttribute(name, text);
    }
  }
}
