/** A seeded generator (sfc32). It uses 32-bit integer arithmetic only, so every engine agrees. */
export class Random {
  readonly #words = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 1);
  readonly #seed: string;

  constructor(seed: string) {
    this.#seed = seed;
    for (let index = 0; index < seed.length; index++) {
      this.#words[0] ^= Math.imul(seed.charCodeAt(index) + 1, 0x9e3779b1);
      this.#stir(4);
    }
    this.#stir(12);
  }

  /** A generator of its own for one purpose, which takes nothing from this one. With no name, it is this one from its start. */
  stream(name = ''): Random {
    return new Random(name ? `${this.#seed}\n${name}` : this.#seed);
  }

  /** From 0 up to, but never, 1. */
  next(): number {
    const words = this.#words;
    const output = (words[0] + words[1] + words[3]++) | 0;
    words[0] = words[1] ^ (words[1] >>> 9);
    words[1] = words[2] + (words[2] << 3);
    words[2] = ((words[2] << 21) | (words[2] >>> 11)) + output;
    return (output >>> 0) / 0x100000000;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }

  #stir(rounds: number): void {
    for (let round = 0; round < rounds; round++) this.next();
  }
}

/** A seed for a game that was given none. The rules never see where it came from. */
export function freshSeed(): string {
  // eslint-disable-next-line no-restricted-properties -- the one source of chance, recorded as the seed
  return Math.random().toString(36).slice(2, 12);
}
