import { countPoints, spoiledCapture } from '../../logic/wuzifei-board/board.js';
import { POINT_NAMES, pointNames } from '../../logic/wuzifei-board/notation.js';
import { routePoints, type Played } from './scene.js';
import type { WuzifeiStage } from './settings.js';

export const listPoints = (mask: number): string => pointNames(mask).join(', ');

/** Why a move captured, or why it did not although it looks as if it should. Empty for any other. */
export function commentOn(stage: WuzifeiStage, played: Played | undefined): string {
  if (!played) return '';
  const spoiled = spoiledCapture(played.before, played.move);
  const move = spoiled?.move ?? played.move;
  if (!move.taken) return '';
  const kind = countPoints(move.taken) > 1 ? 'lift' : 'clamp';
  const [first, middle, last] = routePoints(move).map((point) => POINT_NAMES[point]);
  if (spoiled) return stage.text(`no-${kind}`, { middle, points: listPoints(spoiled.spoilers) });
  return stage.text(`by-${kind}`, { side: stage.text(played.before.turn), first, middle, last });
}
