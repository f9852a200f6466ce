import type { BoardConfig } from './config/config.js';
import type { Secrets } from './config/secrets.js';
import { SetupError, messageOf } from './errors.js';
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
