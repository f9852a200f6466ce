import { maskOf, play, routes, type Position } from '../../logic/wuzifei-board/board.js';
import { POINT_NAMES } from '../../logic/wuzifei-board/notation.js';
import { listPoints } from './commentary.js';
import type { Text } from './messages.js';
import { startMotion, type Scene } from './scene.js';
import type { WuzifeiStage } from './settings.js';

/** Time to take in a picture before its piece moves. */
const LOOK_MS = 1100;

/** Each page's text, White's and Black's points, and where White's first piece goes. Points count from a1 along the ranks. */
export const LESSONS: readonly (readonly [text: Text, white: number[], black: number[], to?: number])[] = [
  ['lesson-slide', [6, 9], [21, 24]],
  ['lesson-clamp', [3, 11], [12], 13],
  ['lesson-lift', [2], [11, 13], 12],
  ['lesson-crowd', [3, 11], [12, 10], 13],
  ['lesson-goal', [1, 15, 21, 10, 22, 12], [20], 16],
];

/** A page's picture in words, for a screen reader. */
export function describeLesson({ text }: WuzifeiStage, page: number): string {
  const [, white, black, to] = LESSONS[page];
  const pieces = text('lesson-board', { white: listPoints(maskOf(white)), black: listPoints(maskOf(black)) });
  const move =
    to === undefined ? '' : text('moved', { side: text('white'), from: POINT_NAMES[white[0]], to: POINT_NAMES[to] });
  return `${pieces} ${move}`.trim();
}

/** A page's picture at any moment: its move is played once, and then it goes back to showing the move as an arrow. */
export function lessonScene(stage: WuzifeiStage, page: number): () => Scene {
  const [, white, black, to] = LESSONS[page];
  const position: Position = { own: maskOf(white), foe: maskOf(black), turn: 'white' };
  if (to === undefined) return () => ({ position, chosen: white[0] });
  const [arrow] = routes(position, white[0], to);
  const played = { position: play(position, arrow), arrow, motion: startMotion(stage, arrow, LOOK_MS) };
  const showing = stage.tween(3 * LOOK_MS);
  return () => (showing() < 1 ? played : { position, arrow });
}
