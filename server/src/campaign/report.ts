// What the owner's page shows of a board.
import { sql } from 'kysely';
import type { Board } from '../boards.js';
import { timeOf } from '../ids.js';
import { claimsOn } from '../store/claims.js';
import { readCounts, type CountName } from '../store/counts.js';
import { failuresOn } from '../store/outbox.js';
import { leadersOf } from '../store/progress.js';
import type { Database } from '../store/schema.js';
import { cleanAddress, personOf } from './addresses.js';
import { describeClaim } from './awards.js';
import { asTime, stateOf } from './calendar.js';
import { keyOf } from './codes.js';
import { stockOf } from './standing.js';

const MOST_FOUND = 50;

export async function describeReport(db: Database, board: Board) {
  const { name, opens, closes, zone, prizes, levels } = board;
  const counts = await readCounts(db, name);
  const stages = levels.length ? levels : [{ id: '', label: '' }];
  const sum = (verb: 'claimed' | 'redeemed', day?: string) =>
    prizes.reduce((total, { id }) => total + counts.of(`${verb} ${id}`, day), 0);
  const figures = (day?: string) => ({
    players: counts.of(day ? 'players' : 'newcomers', day),
    games: counts.of('games', day),
    wins: stages.map(({ id }) => counts.of(`won ${id}`, day)),
    claims: sum('claimed', day),
    redemptions: sum('redeemed', day),
  });
  const charted = prizes.flatMap(({ id }): CountName[] => [`claimed ${id}`, `redeemed ${id}`]);
  return {
    state: stateOf(board, Date.now()),
    opens: asTime(opens),
    closes: asTime(closes),
    zone,
    levels: stages.map(({ id, label }) => ({ id, label })),
    total: figures(),
    days: counts.daysOf(['games', ...charted]).map((day) => ({ day, ...figures(day) })),
    prizes: prizes.map((prize) => {
      const { id, label } = prize;
      const [left, imported] = [stockOf(prize, counts), counts.of(`imported ${id}`)];
      return {
        id,
        label,
        claimed: counts.of(`claimed ${id}`),
        redeemed: counts.of(`redeemed ${id}`),
        left: left < Infinity ? left : null,
        ownCodes: imported ? imported - counts.of(`taken ${id}`) : null,
      };
    }),
    failures: await failuresOn(db, name),
  };
}

const contains = (column: string, text: string) =>
  sql<boolean>`lower(${sql.ref(column)}) like lower(${`%${text.replace(/[!%_]/g, '!$&')}%`}) escape '!'`;

/** The latest claims that have this code, or this text in their address or account. */
export async function searchClaims(db: Database, digest: (text: string) => string, { name }: Board, text: string) {
  const address = cleanAddress(text);
  const matches = [contains('email', text), contains('account', text), contains('code_key', keyOf(text) || text)];
  const claims = await claimsOn(db, name)
    .$if(text !== '', (all) =>
      all.where((it) => it.or([...matches, ...(address ? [it('address', '=', digest(personOf(address)))] : [])])),
    )
    .orderBy('id', 'desc')
    .limit(MOST_FOUND)
    .execute();
  return { claims: claims.map(describeClaim) };
}

/** The latest scores with this text in their name. With no text they are a campaign's leaders, or another board's latest. */
export async function searchScores(db: Database, { name: board, isCampaign }: Board, text: string) {
  const leaders = isCampaign && !text ? (await leadersOf(db, board, MOST_FOUND)).map(({ score }) => score) : null;
  const all = db
    .selectFrom('scores')
    .select(['id', 'name', 'account', 'level', 'result'])
    .where('board', '=', board)
    .where('deleted_at', 'is', null);
  const found = leaders
    ? all
        .where('id', 'in', ['', ...leaders])
        .orderBy('sort_key')
        .orderBy('id')
    : all.where(contains('name', text)).orderBy('id', 'desc').limit(MOST_FOUND);
  const scores = (await found.execute()).map(({ result, ...score }) => ({
    ...score,
    postedAt: asTime(timeOf(score.id)),
    measure: JSON.parse(result).measure as { name: string; value: number },
  }));
  return { scores };
}
