import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

const MOST_ITEMS = 64;

interface Waiting<Item, Answer> {
  readonly item: Item;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/** Items that arrive under one key together, or while `work` is busy, share one call of it. */
export function inBatches<Item, Answer>(work: (items: Item[]) => Promise<Answer[]>, gatherMs = 0) {
  const queues = new Map<string, Waiting<Item, Answer>[]>();

  async function drain(key: string, queue: Waiting<Item, Answer>[]): Promise<void> {
    await (gatherMs ? sleep(gatherMs) : nextTurn());
    while (queue.length) {
      const batch = queue.splice(0, MOST_ITEMS);
      try {
        const answers = await work(batch.map(({ item }) => item));
        batch.forEach(({ resolve }, index) => resolve(answers[index]));
      } catch (error) {
        // Those behind would each wait out the same failure.
        for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      }
    }
    queues.delete(key);
  }

  return (key: string, item: Item) =>
    new Promise<Answer>((resolve, reject) => {
      const queue = queues.get(key) ?? [];
      queue.push({ item, resolve, reject });
      if (queues.has(key)) return;
      queues.set(key, queue);
      void drain(key, queue);
    });
}
