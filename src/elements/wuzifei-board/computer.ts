import type * as Search from './engine.js';
import type { WuzifeiStage } from './settings.js';

/** Gives the engine once it is here. */
export type Engine = () => typeof Search | undefined;

/** How often a search looks for what it is waiting for. */
const WAIT_MS = 100;
/** Where no animation holds the reply back, the reason for a capture needs time to be read. */
const READING_MS = 1000;

/** Runs one of the engine's searches, as soon as the engine has come. */
export function* withEngine<Answer>(
  engine: Engine,
  search: (loaded: typeof Search) => Generator<unknown, Answer>,
): Generator<unknown, Answer> {
  let loaded;
  while (!(loaded = engine())) yield WAIT_MS;
  return yield* search(loaded);
}

/** The computer's move, which waits while the board shows something other than the game. */
export function* reply(stage: WuzifeiStage, engine: Engine, isShowingOther: () => boolean): Generator<unknown, string> {
  const { position, plies, seed, options } = stage.world;
  const earlier = plies.map(({ before }) => before);
  if (stage.reducedMotion && plies.at(-1)?.move.taken) yield READING_MS;
  const move = yield* withEngine(engine, ({ think }) =>
    think(position, earlier, stage.options.level, seed, options.plyLimit),
  );
  while (isShowingOther()) yield WAIT_MS;
  return move;
}
