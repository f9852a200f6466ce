import type { Board } from './boards.js';
import { asTime, stateOf } from './campaign/calendar.js';
import { chooseLevel } from './campaign/levels.js';
import { dayOf, endOfDay } from './days.js';
import { Refusal } from './errors.js';
import { newId, randomHex } from './ids.js';
import { quote } from './logic.js';
import type { Player } from './players.js';
import { addCounts } from './store/counts.js';
import { withBoard } from './store/database.js';
import { markReached, progressOf } from './store/progress.js';
import { listName, type Database, type Ticket } from './store/schema.js';
import { addTicket, countTries, dailySeed, findSeed } from './store/tickets.js';
import { optionsOf } from './tickets.js';

function checkOpen(board: Board, now: number): void {
  const state = stateOf(board, now);
  if (state === 'upcoming') throw new Refusal('not-open', `This board opens at ${asTime(board.opens)}`);
  if (state === 'closed') throw new Refusal('not-open', `This board closed at ${asTime(board.closes)}`);
}

/** A key that the player has sent before gets the ticket that it got then, and costs no try. */
export async function deal(
  db: Database,
  board: Board,
  { id: player, account }: Player,
  askedLevel: unknown,
  request_key: string | null,
) {
  const { name, game, daily, tries, isCampaign } = board;

  async function dealFrom(store: Database): Promise<Ticket> {
    const now = Date.now();
    const [id, day] = [newId(now), dayOf(board, now)];
    const list = listName(name, daily && day);
    const seed = daily ? await dailySeed(store, list) : randomHex();
    const progress = isCampaign ? await progressOf(store, name, player) : [];
    const chosen = chooseLevel(board, progress, askedLevel);
    const level = isCampaign ? (chosen?.id ?? '') : null;
    const options = chosen ? JSON.stringify(chosen.options) : null;
    const ticket = await addTicket(store, {
      id,
      board: name,
      list,
      player,
      account,
      day,
      seed,
      request_key,
      level,
      options,
    });
    if (ticket.id !== id || !(tries || isCampaign)) return ticket;

    // A refusal undoes the transaction, and the ticket with it.
    checkOpen(board, now);
    if (chosen && !chosen.open) throw new Refusal('locked', `The level before ${quote(chosen.id)} must be won first`);
    const triesUsed = await countTries(store, ticket);
    if (tries && triesUsed > tries) throw new Refusal('no-tries', `No tries are left today, of ${tries} a day`);
    if (level === null) return ticket;
    await markReached(store, { board: name, player, level });
    await addCounts(store, name, day, {
      games: 1,
      players: Number(triesUsed === 1),
      newcomers: Number(!progress.length),
    });
    return ticket;
  }

  const ticket = await (daily || tries || isCampaign ? withBoard(db, name, dealFrom) : dealFrom(db));
  return { ticket: ticket.id, game, options: optionsOf(board, ticket), seed: ticket.seed };
}

/** What a deal would bring, without one. `seed` comes back only if it is today's. */
export async function describeSetup(db: Database, board: Board, seed: string | undefined, caller: Player | null) {
  const { name, game, options, daily, list, tries, zone } = board;
  const now = Date.now();
  const [day, dayEndsIn] = [dayOf(board, now), Math.ceil((endOfDay(zone, now) - now) / 1000)];
  const used = caller && tries ? await countTries(db, { board: name, day, player: caller.id }) : null;
  const own = used !== null && { triesLeft: Math.max(0, tries - used), newTriesIn: dayEndsIn };
  const setup = { game, options, ...(!list && { list }), ...own };
  if (!daily) return { ...setup, day: null, dayEndsIn: null, seed: null };
  const isTodays = seed && seed === (await findSeed(db, listName(name, day)));
  return { ...setup, day, dayEndsIn, seed: isTodays ? seed : null };
}
