import { ActionError, quote } from '../../logic/core/errors.js';
import { tidy } from '../../logic/core/option-types.js';
import type { Seat } from '../../logic/wuzifei-board/options.js';
import type { WuzifeiStage } from './settings.js';

export const hasSeat = ({ options }: WuzifeiStage, seat: Seat): boolean => options.white === seat || options.black === seat;

export const seatToMove = ({ options, world }: WuzifeiStage): Seat => options[world.position.turn];

export const isVisitorsTurn = (stage: WuzifeiStage): boolean => stage.interactive && seatToMove(stage) === 'human';

/** Beside a remote side, the host may play that side and take moves back, and no more. */
export function guardHost(stage: WuzifeiStage, action: string): void {
  const text = tidy(action);
  const side = text === 'resign white' ? 'white' : text === 'resign black' ? 'black' : stage.world.position.turn;
  if (hasSeat(stage, 'remote') && text !== 'undo' && stage.options[side] !== 'remote') {
    throw new ActionError(`${quote(action)} is refused: it is for ${side}, and act plays only the remote side`, 'not-remote');
  }
}

/** How many plies bring back the visitor's last turn, or 0 where there is none to bring back. */
export function pliesToUndo(stage: WuzifeiStage): number {
  const { plies } = stage.world;
  const last = stage.interactive && !hasSeat(stage, 'remote') ? plies.findLastIndex(({ before }) => stage.options[before.turn] === 'human') : -1;
  return last < 0 ? 0 : plies.length - last;
}
