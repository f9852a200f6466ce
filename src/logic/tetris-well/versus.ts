import type { Random } from '../core/random.js';
import { TICKS_PER_SECOND, type Emit } from '../core/rules.js';
import { receive, waitingLines } from './garbage.js';
import { createPlayer } from './opponent/player.js';
import { MATCH_SECONDS, type Options } from './options.js';
import { end } from './play.js';
import { actOn, createSide, tickSide } from './side.js';
import type { OpponentState, Side, TetrisWellTypes, TetrisWellWorld } from './types.js';

type Opponent = NonNullable<TetrisWellWorld['opponent']>;

/** From this time both sides get lines at each interval, one more each time, until one tops out. */
const FLOOD_TICKS = 180 * TICKS_PER_SECOND;
const FLOOD_INTERVAL = 10 * TICKS_PER_SECOND;

/** It gets the player's pieces, in an empty well and at the slowest fall. */
export function createOpponent(options: Options, level: number, random: Random): Opponent {
  const side = createSide({ ...options, level: 1, board: null, piece: null }, random.stream());
  return { side, player: createPlayer(side, level, random.stream('opponent')) };
}

/** Hands each side's attacks to the other. */
export function exchange(first: Side, second: Side): void {
  receive(first, second.outgoing);
  receive(second, first.outgoing);
  first.outgoing = second.outgoing = 0;
}

/** The rest of a match's tick, after the player's well has had its own. */
export function tickMatch(world: Side, { side, player }: Opponent, emit: Emit<TetrisWellTypes>): void {
  if (world.ending) return;
  const relay: Emit<TetrisWellTypes> =
    emit && ((lock) => lock.type === 'lock' && emit({ type: 'opponent-lock', lock }));
  const action = player();
  if (action) actOn(side, action, relay);
  if (!side.ending) tickSide(side, relay);
  exchange(world, side);
  if (side.ending) return end(world, 'opponent-top-out');

  const floods = (world.ticks - FLOOD_TICKS) / FLOOD_INTERVAL + 1;
  if (floods === 1) emit?.({ type: 'flood' });
  if (floods > 0 && Number.isInteger(floods)) for (const each of [world, side]) receive(each, floods);
  if (world.ticks === MATCH_SECONDS * TICKS_PER_SECOND) end(world, 'time');
}

export function opponentState({ opponent, options }: TetrisWellWorld): OpponentState | null {
  if (!opponent) return null;
  const { board, piece, pieces, attack } = opponent.side;
  const level = options.opponent as number;
  return { level, board: [...board], piece: { ...piece }, pieces, attack, incoming: waitingLines(opponent.side) };
}
