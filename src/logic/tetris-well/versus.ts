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

/** It gets the player's pieces. The computer starts in an empty well, at the slowest fall. */
export function createOpponent(options: Options, level: number | 'remote', random: Random): Opponent {
  if (level === 'remote') return { side: createSide(options, random.stream()) };
  const side = createSide({ ...options, level: 1, board: null, piece: null }, random.stream());
  return { side, player: createPlayer(side, level, random.stream('opponent')) };
}

/** Hands each side's attacks to the other. */
function exchange(first: Side, second: Side): void {
  receive(first, second.outgoing);
  receive(second, first.outgoing);
  first.outgoing = second.outgoing = 0;
}

/** Tells of the opponent's locks, and of nothing else that happens in that well. */
const relayOf = (emit: Emit<TetrisWellTypes>): Emit<TetrisWellTypes> =>
  emit && ((lock) => lock.type === 'lock' && emit({ type: 'opponent-lock', lock }));

function flood(side: Side, emit?: Emit<TetrisWellTypes>): void {
  const floods = (side.ticks - FLOOD_TICKS) / FLOOD_INTERVAL + 1;
  if (floods === 1) emit?.({ type: 'flood' });
  if (floods > 0 && Number.isInteger(floods)) receive(side, floods);
}

/** Against a person, attacks come by way of the server, as `garbage 4`. */
function actAgainstPerson(side: Side, action: string, emit: Emit<TetrisWellTypes>): void {
  const [, lines] = action.match(/^garbage (\d\d?)$/) ?? [];
  if (lines) receive(side, Number(lines));
  else actOn(side, action, emit);
}

/** A remote opponent's well is only shown. `rival 90 left` brings it to its own tick 90, and then plays `left` in it. */
export function actInMatch(world: Side, { side, player }: Opponent, action: string, emit: Emit<TetrisWellTypes>): void {
  if (player) {
    actOn(world, action, emit);
    return exchange(world, side);
  }
  const [, tick, theirs] = action.match(/^rival (\d{1,5})(?: (.+))?$/) ?? [];
  if (!tick) return actAgainstPerson(world, action, emit);
  while (side.ticks < Number(tick) && !side.ending) {
    tickSide(side, relayOf(emit));
    flood(side);
  }
  if (theirs && !side.ending) actAgainstPerson(side, theirs, relayOf(emit));
}

/** The rest of a match's tick, after the player's well has had its own. */
export function tickMatch(world: Side, { side, player }: Opponent, emit: Emit<TetrisWellTypes>): void {
  if (world.ending) return;
  if (player) {
    const [action, relay] = [player(), relayOf(emit)];
    if (action) actOn(side, action, relay);
    if (!side.ending) tickSide(side, relay);
    exchange(world, side);
    if (side.ending) return end(world, 'opponent-top-out');
    flood(side);
  }
  flood(world, emit);
  if (world.ticks === MATCH_SECONDS * TICKS_PER_SECOND) end(world, 'time');
}

export function opponentState({ opponent, options }: TetrisWellWorld): OpponentState | null {
  if (!opponent) return null;
  const { board, piece, pieces, attack } = opponent.side;
  const level = Number(options.opponent) || 0;
  return { level, board: [...board], piece: { ...piece }, pieces, attack, incoming: waitingLines(opponent.side) };
}
