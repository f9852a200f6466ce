import { ActionError, quote } from '../../logic/core/errors.js';
import { tidy } from '../../logic/core/option-types.js';
import type { Side } from '../../logic/wuzifei-board/board.js';
import type { Seat } from '../../logic/wuzifei-board/options.js';
import type { WuzifeiBoardWorld } from '../../logic/wuzifei-board/types.js';
import type { ActionSource } from '../../session/events.js';
import type { WuzifeiStage } from './settings.js';

type Options = WuzifeiBoardWorld['options'];

export const hasSeat = ({ options }: { options: Options }, seat: Seat): boolean =>
  options.white === seat || options.black === seat;

export const seatToMove = ({ options, world }: WuzifeiStage): Seat => options[world.position.turn];

export const isVisitorsTurn = (stage: WuzifeiStage): boolean => stage.interactive && seatToMove(stage) === 'human';

/** Beside a remote side, the host may play that side and do what both players have agreed on, and no more. */
export function guard({ options, position }: WuzifeiBoardWorld, action: string, source: ActionSource): void {
  const text = tidy(action);
  const side = text === 'resign white' ? 'white' : text === 'resign black' ? 'black' : position.turn;
  if (
    source === 'host' &&
    hasSeat({ options }, 'remote') &&
    text !== 'undo' &&
    text !== 'draw' &&
    options[side] !== 'remote'
  ) {
    throw new ActionError(
      `${quote(action)} is refused: it is for ${side}, and act plays only the remote side`,
      'not-remote',
    );
  }
}

/**
 * A loaded game keeps the seats that the host set. Where that makes one side remote, the record may be the other
 * player's, in which the visitor is the remote one.
 */
export function loadOptions(recorded: Options, given: Partial<Options>): Options {
  const isOnline = given.white === 'remote' || given.black === 'remote';
  const seat = (side: Side) => given[side] ?? (isOnline && recorded[side] === 'remote' ? 'human' : recorded[side]);
  return { ...recorded, white: seat('white'), black: seat('black') };
}

/** How many plies bring back the visitor's last turn, or 0 where there is none to bring back. */
export function pliesToUndo(stage: WuzifeiStage): number {
  const { plies } = stage.world;
  const last =
    stage.interactive && !hasSeat(stage, 'remote')
      ? plies.findLastIndex(({ before }) => stage.options[before.turn] === 'human')
      : -1;
  return last < 0 ? 0 : plies.length - last;
}
