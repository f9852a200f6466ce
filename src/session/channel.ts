/** One kind of news. Subscribers hear it at once, in the order in which they subscribed. */
export class Channel<News extends unknown[] = []> {
  readonly #subscribers: ((...news: News) => void)[] = [];

  subscribe(subscriber: (...news: News) => void): void {
    this.#subscribers.push(subscriber);
  }

  publish(...news: News): void {
    for (const subscriber of this.#subscribers) subscriber(...news);
  }
}
