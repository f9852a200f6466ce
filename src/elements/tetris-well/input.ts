import { TICKS_PER_SECOND } from '../../logic/core/rules.js';
import { fits } from '../../logic/tetris-well/well.js';
import type { WellStage } from './settings.js';

const STEPS: Record<string, readonly [across: number, up: number] | undefined> = {
  left: [-1, 0],
  right: [1, 0],
  down: [0, -1],
};

const toTicks = (milliseconds: number) => (milliseconds * TICKS_PER_SECOND) / 1000;

/** Moves left, right or down so many times, and stops where it is blocked, so that a held key does not fill the record. */
export function slide(stage: WellStage, action: string, times: number): void {
  const step = STEPS[action];
  const { world } = stage;
  for (let done = 0; step && done < times && fits(world, world.piece, ...step); done++) {
    // A listener may have paused or replaced the game.
    if (stage.world !== world || !stage.act(action)) return;
  }
}

/** The repeats that fall due in a key's latest tick, when the first comes at tick 0. An interval of 0 gives any number. */
function repeatsAt(tick: number, interval: number): number {
  if (tick < 0) return 0;
  if (!interval) return Infinity;
  return tick ? Math.floor(tick / interval) - Math.floor((tick - 1) / interval) : 1;
}

/** Makes the moves that held controls have due in this tick. Of left and right, the later one wins. */
export function repeatHeldMoves(stage: WellStage): void {
  const { held, settings, world } = stage;
  const { das, arr, softDrop } = settings;
  const ticksOf = (action: string) => (held.get(action) ?? -Infinity) + 1;
  const side = [...held.keys()].findLast((action) => action === 'left' || action === 'right');
  const delay = Math.max(1, Math.round(toTicks(das)));
  if (side) slide(stage, side, repeatsAt(ticksOf(side) - delay, toTicks(arr)));
  slide(stage, 'down', repeatsAt(ticksOf('down'), softDrop && world.ticksPerRow / softDrop));
}
