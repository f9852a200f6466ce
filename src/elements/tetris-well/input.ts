import type { View } from '../../kit/view.js';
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

/** Keys and pad buttons act as they go down, and repeat by the game's ticks instead of the system's settings. */
export function createHandling(
  stage: WellStage,
  onPress: (action: string) => void,
): Pick<View, 'keyDown' | 'keyUp' | 'tick'> {
  /** The ticks that each action has been held for, in the order of pressing. */
  const held = new Map<string, number>();
  return {
    keyDown(action, repeat) {
      if (repeat) return;
      held.delete(action);
      held.set(action, 0);
      onPress(action);
      stage.act(action);
    },
    keyUp(action) {
      held.delete(action);
    },
    tick() {
      const { das, arr, softDrop } = stage.settings;
      let side: string | undefined;
      for (const [action, ticks] of held) {
        held.set(action, ticks + 1);
        if (action === 'left' || action === 'right') side = action;
      }
      const delay = Math.max(1, Math.round(toTicks(das)));
      if (side) slide(stage, side, repeatsAt((held.get(side) ?? 0) - delay, toTicks(arr)));
      slide(stage, 'down', repeatsAt(held.get('down') ?? -1, softDrop && stage.world.ticksPerRow / softDrop));
    },
  };
}
