import { messageOf } from '../errors.js';
import { NEVER, postpone, removeMessage, takeDue } from '../store/outbox.js';
import type { Database, Message } from '../store/schema.js';

const AT_ONCE = 8;
/** A message stays a process's own for this long after that last said so. Then one that was killed is no longer waited for. */
const LEASE_MS = 5000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10 * 60 * 1000;

/** The receiver will never take this message, so it is sent again only when somebody asks. */
export class Undeliverable extends Error {}

export type Send = (message: Message) => Promise<void>;

async function deliver(db: Database, message: Message, send: Send): Promise<string | undefined> {
  const { id, attempts } = message;
  let renewal: Promise<unknown> = Promise.resolve();
  const renew = () => (renewal = postpone(db, id, { due_at: Date.now() + LEASE_MS }).catch(() => {}));
  const timer = setInterval(renew, LEASE_MS / 3);
  const [outcome] = await Promise.allSettled([send(message)]);
  clearInterval(timer);
  await renewal;
  if (outcome.status === 'fulfilled') return void (await removeMessage(db, id));
  const problem = messageOf(outcome.reason.cause ?? outcome.reason).replaceAll('\0', '');
  const isFinal = outcome.reason instanceof Undeliverable;
  const due_at = isFinal ? NEVER : Date.now() + Math.min(FIRST_RETRY_MS * 2 ** attempts, LONGEST_RETRY_MS);
  await postpone(db, id, { attempts: attempts + 1, due_at, problem });
  return problem;
}

/** Returns the chore that sends the due messages of one kind. Each is removed only after it was taken, so it may arrive twice. */
export function courier(db: Database, kind: Message['kind'], send: Send) {
  let isFailing = false;
  return async (stop: AbortSignal): Promise<void> => {
    for (let due; !stop.aborted && (due = await takeDue(db, kind, AT_ONCE, Date.now() + LEASE_MS)).length;) {
      const hasFailed = (await Promise.all(due.map((message) => deliver(db, message, send)))).some(Boolean);
      // The reason may hold a visitor's address, so it stays out of the log.
      if (hasFailed && !isFailing) console.error(`A ${kind} was not delivered, and is kept. /owner has the reason`);
      isFailing = hasFailed;
    }
  };
}
