import { clamp, type Box } from '../../kit/index.js';
import type { Clear } from '../../logic/tetris-well/rule-sets.js';
import { layoutIn } from './layout.js';
import type { Text } from './messages.js';
import type { WellStage } from './settings.js';

/** In the board's units: a little more than the modern well's, so that the pieces in the trays stay clear. */
const WIDTH = 224;
/** The rows at the top of the well, where the next piece is being steered. */
const ENTRY_ROWS = 3;
/** A combo is a step louder for each of this many clears. */
const COMBO_STEP = 3;

/** What a lock achieved; empty for a plain lock. A spin has its clear on a line of its own. */
export function namesOf({ text }: WellStage, { lines, spin, combo, backToBack, perfect }: Clear): string[] {
  const clear = lines ? text(`clear-${lines}` as Text) : '';
  return [
    backToBack ? text('back-to-back') : '',
    spin === 'none' ? clear : text(`spin-${spin}`, { clear: `\n${clear}` }).trim(),
    combo ? text('combo', { count: combo }) : '',
    perfect ? text('perfect') : '',
  ].filter(Boolean);
}

/** From 1 to 3, or 0 for a lock that gets no callout. */
export function strengthOf({ lines, spin, combo, backToBack, perfect }: Clear): number {
  if (perfect || backToBack) return 3;
  const isDifficult = lines === 4 || (spin === 'full' && lines > 0);
  const isNotable = lines > 1 || spin !== 'none' || combo > 0;
  return Math.min(3, Number(isNotable) + Number(isDifficult) + Math.floor(combo / COMBO_STEP));
}

/** The player works where pieces enter and on top of the stack. This is the gap between those, or else the buried rows. */
export function quietBox(stage: WellStage): Box {
  const { well, cell, width: boardWidth } = layoutIn(stage);
  const stack = Math.min(well.height, stage.world.board.length * cell);
  const gap = well.height - stack - ENTRY_ROWS * cell;
  const width = Math.min(WIDTH, boardWidth);
  const x = clamp(well.x + (well.width - width) / 2, 0, boardWidth - width);
  const [y, height] = gap > stack ? [well.y + ENTRY_ROWS * cell, gap] : [well.y + well.height - stack, stack];
  // The row on each side of the stack's top is part of the work.
  return { x, y: gap > stack ? y : y + cell, width, height: height - cell };
}
