import type { Board } from './boards.js';
import { dayOf } from './days.js';
import { Refusal, noSuchScore } from './errors.js';
import { isId, timeOf } from './ids.js';
import type { Player } from './players.js';
import { withBoard } from './store/database.js';
import { findScore } from './store/lists.js';
import { markRedeemed, redeemedTickets } from './store/owner.js';
import { dayOfList, type Database, type Score } from './store/schema.js';

async function checkDailyLimit(locked: Database, board: Board, { list, player, ticket }: Score): Promise<void> {
  if (!board.prizesPerDay) return;
  const day = dayOf(board, timeOf(ticket));
  const earlier = await redeemedTickets(locked, list, player);
  if (earlier.filter((each) => dayOf(board, timeOf(each.ticket)) === day).length >= board.prizesPerDay)
    throw new Refusal(
      'redeemed',
      `That player has already had the prizes for ${day}. This board's prizesPerDay is ${board.prizesPerDay}`,
    );
}

/** Gives a win's prize once. Only a repeat with the `key` of that request gets its answer again. */
export const redeem = (db: Database, board: Board, id: string, claimant: Player | null, key: string | null) =>
  withBoard(db, board.name, async (locked) => {
    const score = isId(id) && (await findScore(locked, board.name, id));
    if (!score) throw noSuchScore();
    if (claimant && claimant.id !== score.player) throw new Refusal('wrong-player', 'Another player made that score');
    const result = JSON.parse(score.result);
    if (result.outcome !== 'win') throw new Refusal('not-a-win', 'That game was not won');
    const firstAnswer = key !== null && key === score.redeem_key ? score.redeem_answer : null;
    if (score.redeemed_at !== null && !firstAnswer) throw new Refusal('redeemed', 'That win has been redeemed');
    const { account } = claimant ?? score;
    if (!claimant && !account)
      throw new Refusal('bad-player', 'player is needed, since the winner has no account and score ids are public');
    if (firstAnswer) return JSON.parse(firstAnswer);
    await checkDailyLimit(locked, board, score);
    const answer = { id, name: score.name, day: dayOfList(score.list), account, result };
    await markRedeemed(locked, score, key, JSON.stringify(answer));
    return answer;
  });
