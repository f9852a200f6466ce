/** Lets a few in at a time. Those who wait take turns by client, so that one client's many do not hold up another's one. */
export class Turns {
  readonly #waiting = new Map<string, (() => void)[]>();
  #free: number;

  constructor(places: number) {
    this.#free = places;
  }

  waitingFor(client: string): number {
    return this.#waiting.get(client)?.length ?? 0;
  }

  async enter(client: string): Promise<void> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((go) => this.#waiting.set(client, [...(this.#waiting.get(client) ?? []), go]));
  }

  leave(): void {
    const [next] = this.#waiting;
    if (!next) return void this.#free++;
    const [client, [go, ...rest]] = next;
    this.#waiting.delete(client);
    if (rest.length) this.#waiting.set(client, rest);
    go();
  }
}
