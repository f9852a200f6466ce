import type { Seat } from '../../kit/rules/index.js';
import type { WuzifeiStage } from './settings.js';

export const hasSeat = ({ options }: WuzifeiStage, seat: Seat): boolean =>
  options.white === seat || options.black === seat;

const seatToMove = ({ options, world }: WuzifeiStage): Seat => options[world.position.turn];

export const isVisitorsTurn = (stage: WuzifeiStage): boolean => stage.interactive && seatToMove(stage) === 'human';

/** How many plies bring back the visitor's last turn, or 0 where there is none to bring back. */
export function pliesToUndo(stage: WuzifeiStage): number {
  const { plies } = stage.world;
  const last =
    stage.interactive && !hasSeat(stage, 'remote')
      ? plies.findLastIndex(({ before }) => stage.options[before.turn] === 'human')
      : -1;
  return last < 0 ? 0 : plies.length - last;
}
