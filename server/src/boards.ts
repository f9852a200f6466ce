import { isDeepStrictEqual } from 'node:util';
import type { BoardConfig } from './config/config.js';
import type { Secrets } from './config/secrets.js';
import { SetupError, messageOf } from './errors.js';
import type { Database } from './store/schema.js';
import { saveSetup, setupOfScores } from './store/setups.js';
import type { Setup } from './verifier/jobs.js';
import type { Verifier } from './verifier/verifier.js';

/** `options` holds every rule option's value, so that a page with other defaults still plays this game. */
export type Board = Omit<BoardConfig, 'options'> & Setup;

const UNFAIR = new Map([
  ['dice-craps', 'whoever holds the seed can foresee every roll, and bet on it'],
  ['wuzifei-board', "a record cannot show that the computer's moves were its own"],
]);

/** Starts the board's game once, to find what is wrong with it now and not at a visitor's first try. */
export async function prepareBoard(config: BoardConfig, verifier: Verifier, secrets: Secrets): Promise<Board> {
  const { place, source, options, signed } = config;
  const unfair = UNFAIR.get(source);
  if (unfair) throw new SetupError(`${place}.game: ${source} cannot be ranked fairly, since ${unfair}`);
  if (signed && !secrets.playerSecret)
    throw new SetupError(`${place}.signed: ARCADE_SCORES_PLAYER_SECRET must be set in the environment`);
  const answer = await verifier
    .inspect({ source, options })
    .catch((error) => ({ field: 'game', problem: messageOf(error) }));
  if ('problem' in answer) throw new SetupError(`${place}.${answer.field}: ${answer.problem}`);
  return { ...config, ...answer };
}

/** Scores under different rules must not meet on one list. */
export async function registerBoard(db: Database, board: Board, verifier: Verifier): Promise<void> {
  const { name, place, source, game, options } = board;
  const before = await setupOfScores(db, name);
  // Read by today's rules, so that an option which an upgrade added is no difference.
  const today = before?.game === game && (await verifier.inspect({ source, options: before.options }));
  if (before && !isDeepStrictEqual(today, { game, options }))
    throw new SetupError(
      `${place}: its stored scores are of ${before.game} with ${JSON.stringify(before.options)}. ` +
        'Restore that, or give the board a new name',
    );
  await saveSetup(db, name, { game, options });
}
