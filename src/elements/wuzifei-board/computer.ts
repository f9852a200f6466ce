import type { WuzifeiBoardTypes, WuzifeiBoardWorld } from '../../logic/wuzifei-board/types.js';
import type { Opponent } from '../../session/spec.js';
import { inSlices, type EnginePart } from './thinker.js';

/** Even an easy reply takes a moment, so that the visitor can tell it from their own move. */
const REPLY_DELAY_MS = 220;
/** Where no animation holds the reply back, the reason for a capture needs time to be read. */
const READING_MS = 1200;

interface Search {
  readonly world: WuzifeiBoardWorld;
  readonly seed: string;
  readonly level: WuzifeiBoardWorld['options']['level'];
  readonly reducedMotion: boolean;
}

/** Looks for a move in the position as it stands. Returns a function that calls that off. */
export function findMove(
  engine: EnginePart,
  { world, seed, level, reducedMotion }: Search,
  onMove: (move: string) => void,
): () => void {
  const { position, plies, options } = world;
  const earlier = plies.map(({ before }) => before);
  const delay = reducedMotion && plies.at(-1)?.move.taken ? READING_MS : REPLY_DELAY_MS;
  return inSlices(engine, ({ think }) => think(position, earlier, level, seed, options.plyLimit), delay, onMove);
}

/** Plays each side that is set to `computer`. */
export const computer = (engine: EnginePart): Opponent<WuzifeiBoardTypes> => ({
  isToMove: ({ options, position }) => options[position.turn] === 'computer',
  think: ({ world, seed }, onMove, reducedMotion) =>
    findMove(engine, { world, seed, level: world.options.level, reducedMotion }, onMove),
});
