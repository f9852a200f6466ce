import type { Bot } from '../../session/spec.js';
import type { Part } from './part.js';

/** A bot that makes no move until its module has come. */
export function botFrom<Stage>(part: Part<{ createBot(stage: Stage): Bot }>, stage: Stage): Bot {
  let bot: Bot | undefined;
  const made = () => (bot ??= part.get()?.createBot(stage));
  return {
    get pause() {
      return made()?.pause ?? 0;
    },
    next: () => made()?.next() ?? null,
  };
}
