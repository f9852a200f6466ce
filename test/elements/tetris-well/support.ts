import { control, listen, mount } from '../../support/elements.js';
import { click } from '../../support/input.js';
import '../../../src/elements/tetris-well/index.js';

/** A game that the visitor has started with the mouse, and its events. */
export async function started(attributes = '') {
  const well = await mount(`<tetris-well seed="test" style="width: 340px" ${attributes}></tetris-well>`);
  const log = listen(well, 'line-clear', 'level-up');
  await click(control(well, 'Play'));
  return { well, log };
}

export const actionsOf = (well) => well.record.actions.map(([, action]) => action);

/** The ticks at which an action was played, counted from its first. */
export function ticksOf(well, wanted) {
  const ticks = well.record.actions.filter(([, action]) => action === wanted).map(([tick]) => tick);
  return ticks.map((tick) => tick - ticks[0]);
}

/** A well in which a held key has far to go, and no piece lands during a test. */
export const WIDE = 'columns="40" rows="50"';
