import encodeQR from 'qr';
import type { Board } from '../boards.js';
import { dayOf } from '../days.js';
import type { Player } from '../players.js';
import type { Database } from '../store/schema.js';
import { countTries } from '../store/tickets.js';
import { shownCode } from './awards.js';
import { asTime, nextChange, stateOf } from './calendar.js';
import { levelsFor } from './levels.js';
import { readStandings, type Standing } from './standing.js';

/** Rows of 0 and 1, with the quiet border that a scanner needs. The elements then carry no encoder. */
const qrOf = (code: string) => encodeQR(code, 'raw', { border: 4 }).map((row) => row.map(Number).join(''));

function describePrize({ prize, state, isEarned, claim }: Standing) {
  const { id, goal, expires } = prize;
  const code = claim ? shownCode(claim) : null;
  return {
    id,
    label: claim?.code ? claim.label : prize.label,
    for: 'count' in goal ? `${goal.kind} ${goal.count}` : goal.kind,
    expires: asTime(expires),
    state,
    earned: isEarned,
    code,
    qr: code && qrOf(code),
    email: claim?.email ?? null,
    optedIn: Boolean(claim?.opt_in),
    mail: claim?.mail ?? null,
    redeemedAt: asTime(claim?.redeemed_at ?? null),
  };
}

/** All that a campaign's page shows one player. It stores nothing. */
export async function describeStatus(db: Database, board: Board, { id: player }: Player, canMail: boolean) {
  const { name, game, options, messages, opens, closes, zone, tries, entry, rehearses } = board;
  const now = Date.now();
  const { progress, standings } = await readStandings(db, board, player, now);
  const used = tries && (await countTries(db, { board: name, day: dayOf(board, now), player }));
  return {
    state: stateOf(board, now),
    opens: asTime(opens),
    closes: asTime(closes),
    zone,
    changesIn: Math.ceil((nextChange(board, now) - now) / 1000),
    triesLeft: tries ? Math.max(0, tries - used) : null,
    game,
    options,
    messages,
    levels: levelsFor(board, progress),
    entry: { ...entry, byMail: entry.email && canMail },
    prizes: standings.map(describePrize),
    rehearsal: Boolean(rehearses),
  };
}
