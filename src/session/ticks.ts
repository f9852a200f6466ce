import { TICKS_PER_SECOND, type GameTypes, type Happening } from '../logic/core/rules.js';
import type { Game } from './game.js';
import type { GameSpec } from './spec.js';

/** A clock on the scoreboard needs no more than this. */
const REFRESH_TICKS = TICKS_PER_SECOND / 2;

interface TickHooks extends Pick<GameSpec, 'merge'> {
  /** Only in the visitor's game. */
  beforeTick(): void;
  /** Whether the picture has yet to catch up. */
  isBusy(): boolean;
  /** False once something that a tick called has paused or replaced the game. */
  goesOn(): boolean;
  queue(happenings: Happening<GameTypes>[]): void;
}

/** Runs one frame's ticks, with the moves that fall due in them. Returns whether the figures need showing again. */
export function runTicks({ runner, isVisitors, driver }: Game, count: number, hooks: TickHooks): boolean {
  const happenings: Happening<GameTypes>[] = [];
  const collect = (happening: Happening<GameTypes>) => {
    const last = happenings.at(-1);
    const merged = last?.type === happening.type ? hooks.merge?.(last, happening) : undefined;
    if (merged) happenings.pop();
    happenings.push(merged ?? happening);
  };
  const goesOn = () => hooks.goesOn() && !runner.world.ending;
  let hasChanged = false;

  for (let tick = 0; tick < count && goesOn(); tick++) {
    for (const action of driver?.nextMoves?.(hooks.isBusy()) ?? []) {
      runner.act(action, collect);
      hasChanged = true;
    }
    // The visitor's actions are queued at once, so what came before them goes first.
    if (isVisitors ? !hooks.merge : !runner.hasClock) hooks.queue(happenings.splice(0));
    if (isVisitors) hooks.beforeTick();
    if (!runner.hasClock || driver?.isFinished || !goesOn()) continue;
    runner.advance(1, collect);
    hasChanged ||= runner.ticks % REFRESH_TICKS === 0;
  }
  hooks.queue(happenings);
  return hasChanged;
}
