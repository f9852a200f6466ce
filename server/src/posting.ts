import { hash } from 'node:crypto';
import type { Board } from './boards.js';
import { Refusal } from './errors.js';
import type { Heartbeat } from './heartbeat.js';
import { isId } from './ids.js';
import { isObject, quote } from './logic.js';
import { readName } from './names.js';
import { addScores, findReceipts, type Entry, type Receipt } from './store/add-scores.js';
import { inBatches } from './store/batches.js';
import { reach } from './store/database.js';
import type { Database } from './store/schema.js';
import { findTickets } from './store/tickets.js';
import { badTicket, checkTicket, optionsOf } from './tickets.js';
import { checkTiming, ticketAge } from './timing.js';
import type { Verifier } from './verifier/verifier.js';

/** SQLite holds the thread while it commits, so scores would not gather without a pause. */
const GATHER_MS = 3;

/** One spelling for a record however its keys were ordered, with nothing but a record's own fields. */
function recordText(record: Record<string, unknown>): string {
  const { format, game, revision, seed, options, actions, ticks } = record;
  const byName = ([first]: [string, unknown], [second]: [string, unknown]) => (first < second ? -1 : 1);
  const sorted = isObject(options) ? Object.fromEntries(Object.entries(options).sort(byName)) : options;
  try {
    return JSON.stringify({ format, game, revision, seed, options: sorted, actions, ticks });
  } catch {
    throw new Refusal('bad-record', 'record: is nested too deeply');
  }
}

function answer(receipt: Receipt, board: Board, digest: string) {
  if (receipt.board !== board.name) throw badTicket();
  if (receipt.digest !== digest) throw new Refusal('ticket-used', 'That ticket has been used for another record');
  return { id: receipt.id, rank: receipt.rank, result: JSON.parse(receipt.result) };
}

/** Returns the function that takes a posted score. A refusal leaves the ticket as it was. */
export function createPosting(db: Database, verifier: Verifier, heartbeat: Heartbeat) {
  const findTicket = inBatches((ids: string[]) => findTickets(db, ids));
  const store = inBatches((entries: Entry[]) => addScores(db, entries), GATHER_MS);

  return async (board: Board, body: Record<string, unknown>, client: string) => {
    const { ticket: id, record: sent } = body;
    if (!isId(id)) throw badTicket();
    if (!isObject(sent)) throw new Refusal('bad-record', `record: must be an object, not ${quote(sent)}`);
    const record = recordText(sent);
    const digest = hash('sha256', record);

    const ticket = await reach(findTicket(board.name, id));
    // A score outlives its ticket.
    const [receipt] = !ticket || ticket.score ? await reach(findReceipts(db, [id])) : [];
    if (receipt) return answer(receipt, board, digest);
    const uptime = await reach(heartbeat.uptime());
    const dealt = checkTicket(board, id, ticket, uptime);
    const { seed, list, player, account, level, day } = dealt;
    const age = ticketAge(id, uptime);

    const name = body.name == null ? '' : readName(body.name);
    // This comes before the replay, which is the costly part, and which refuses any other kind of `ticks`.
    if (typeof sent.ticks === 'number') checkTiming(board, sent.ticks, age);
    const trial = { source: board.source, options: optionsOf(board, dealt), seed, record, age: age.total };
    const result = await verifier.verify(trial, client);
    const { value, lowerIsBetter } = result.measure;
    const sort_key = (lowerIsBetter ? value : -value) + 0;
    const entry = { board: board.name, list, ticket: id, digest, player, account, name, record, sort_key, level, day };
    return answer(await reach(store(list, { ...entry, result: JSON.stringify(result) })), board, digest);
  };
}
