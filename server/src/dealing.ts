import type { Board } from './boards.js';
import { dayIn, dayOf, endOfDay } from './days.js';
import { Refusal } from './errors.js';
import { newId, randomHex } from './ids.js';
import type { Player } from './players.js';
import { withBoard } from './store/database.js';
import { listName, type Database, type Ticket } from './store/schema.js';
import { addTicket, countTries, dailySeed, findSeed } from './store/tickets.js';

/** A key that the player has sent before gets the ticket that it got then, and costs no try. */
export async function deal(db: Database, board: Board, { id: player, account }: Player, request_key: string | null) {
  const { name, game, options, daily, tries } = board;

  async function dealFrom(store: Database): Promise<Ticket> {
    const now = Date.now();
    const [id, day] = [newId(now), dayOf(board, now)];
    const list = listName(name, daily && day);
    const seed = daily ? await dailySeed(store, list) : randomHex();
    const ticket = await addTicket(store, { id, board: name, list, player, account, day, seed, request_key });
    // This undoes the transaction, and the ticket with it.
    if (tries && ticket.id === id && (await countTries(store, ticket)) > tries)
      throw new Refusal('no-tries', `No tries are left today, of ${tries} a day`);
    return ticket;
  }

  const { id, seed } = await (daily || tries ? withBoard(db, name, dealFrom) : dealFrom(db));
  return { ticket: id, game, options, seed };
}

/** What a deal would bring, without one. `seed` comes back only if it is today's. */
export async function describeSetup(db: Database, { name, game, options, daily }: Board, seed: string | undefined) {
  if (!daily) return { game, options, day: null, dayEndsIn: null, seed: null };
  const now = Date.now();
  const day = dayIn(daily, now);
  const dayEndsIn = Math.ceil((endOfDay(daily, now) - now) / 1000);
  const isTodays = seed && seed === (await findSeed(db, listName(name, day)));
  return { game, options, day, dayEndsIn, seed: isTodays ? seed : null };
}
