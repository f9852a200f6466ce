import { roundBox } from '../../kit/index.js';
import { judgeSwaps } from '../../logic/stone-match/bot.js';
import { cellName } from '../../logic/stone-match/notation.js';
import { withScore } from '../../logic/stone-match/quest.js';
import { CELL, around, centreOf, type Scene } from './scene.js';
import type { StoneStage } from './types.js';

/** The best swap so far, as each is judged. */
export const suggestions = ({ world, options }: StoneStage) =>
  judgeSwaps(world.board, options.rules !== 'classic', withScore(world.goals, world.score));

export function showHint(stage: StoneStage, scene: Scene, isSpoken: boolean): void {
  const swap = (scene.hint = [...suggestions(stage)].at(-1));
  if (!swap) return;
  const [from, to] = swap;
  if (isSpoken) stage.say(stage.text('hint', { from: cellName(from), to: cellName(to) }));
  // Two ripples draw the eye, and then the frame stays with no more frames to run.
  stage.effect(1400, (context, progress) => {
    const ripple = (progress * 2) % 1;
    const box = around(centreOf(stage, from), centreOf(stage, to), CELL + 16 * ripple);
    context.globalAlpha = 1 - ripple;
    if (scene.hint === swap) roundBox(context, box, 8 + 8 * ripple, stage.colors.delivery, 2);
  });
  stage.refresh();
}

/** Returns a function that starts or stops the wait for a hint, as the scene now stands. With no scene it stops. */
export function hintTimer(stage: StoneStage): (scene?: Scene) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let waitingFor = 0;
  return (scene) => {
    const delay =
      scene && stage.interactive && stage.connected && !stage.busy && !scene.hint ? stage.settings.hintDelay : 0;
    if (delay === waitingFor) return;
    clearTimeout(timer);
    waitingFor = delay;
    // A board that nobody has touched does not speak up.
    if (scene && delay)
      timer = setTimeout(() => showHint(stage, scene, stage.status === 'playing' || !!scene.selected), delay * 1000);
  };
}
