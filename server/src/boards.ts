import type { BoardConfig } from './config/config.js';
import { refuse } from './config/fields.js';
import type { Secrets } from './config/secrets.js';
import { inspectGame } from './verifier/inspect-game.js';
import type { Setup } from './verifier/jobs.js';
import type { Verifier } from './verifier/verifier.js';

/** Each `options` holds every rule option's value, so that a page with other defaults still plays this game. */
export type Board = Omit<BoardConfig, 'options'> & Setup & { readonly rehearses?: string };

const CHOSEN_MOVES = "a record cannot show that the computer's moves were its own";

const UNFAIR = new Map([
  ['dice-craps', 'whoever holds the seed can foresee every roll, and bet on it'],
  ['wuzifei-board', CHOSEN_MOVES],
]);

/** Starts the board's game and each level once, to find what is wrong with them now and not at a visitor's first try. */
export async function prepareBoard(config: BoardConfig, verifier: Verifier, secrets: Secrets): Promise<Board> {
  const { place, source, signed, prizes } = config;
  const unfair = UNFAIR.get(source);
  if (unfair) refuse(`${place}.game`, `${source} cannot be ranked fairly, since ${unfair}`);
  if (signed && !secrets.playerSecret)
    refuse(`${place}.signed`, 'ARCADE_SCORES_PLAYER_SECRET must be set in the environment');

  const inspect = (options: Setup['options'], placeOfOptions: string) =>
    inspectGame(verifier, { place, source, options }, placeOfOptions).then((answer) => {
      if (source === 'tetris-well' && answer.options.opponent === 'remote')
        refuse(
          placeOfOptions,
          'opponent can be "remote" only at a table, since a record could say what it liked of them',
        );
      return answer;
    });

  const { game, options, hasSides } = await inspect(config.options, `${place}.options`);
  if (hasSides && prizes.length)
    refuse(`${place}.prizes`, `${game} has sides and can give none, since ${CHOSEN_MOVES}`);
  const levels = [];
  for (const level of config.levels)
    levels.push({ ...level, options: (await inspect({ ...config.options, ...level.options }, level.place)).options });
  return { ...config, game, options, levels };
}
