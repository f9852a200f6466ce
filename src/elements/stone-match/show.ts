import type { Happening } from '../../logic/core/rules.js';
import { PHONE } from '../../logic/stone-match/board.js';
import { readPosition } from '../../logic/stone-match/notation.js';
import type { StoneMatchTypes } from '../../logic/stone-match/types.js';
import { showDelivery, showWave } from './effects.js';
import { SWAP_MS, centreOf, fall, newGem, phoneOf, slide, swapGems, type Scene } from './scene.js';
import { blastSound, clearSound, deliverySound, shuffleSound, swapSound } from './sounds.js';
import type { StoneStage } from './types.js';
import { LAST_MOVES, placeText } from './words.js';

const SHUFFLE_MS = 700;

/** Both over the board and to screen readers. */
export function announce(stage: StoneStage, message: string): void {
  stage.callout(message);
  stage.say(message);
}

function showShuffle(stage: StoneStage, { gems }: Scene, position: string): number {
  const { cells, stones } = readPosition(position);
  const before = cells.map((cell) => gems[cell]);
  for (const cell of cells) {
    if (stones[cell] === PHONE) continue;
    // Each comes from where one like it was. They are new gems, so a swap made before the shuffle is dropped.
    const [source] = before.splice(before.findIndex((gem) => gem?.stone === stones[cell]), 1);
    slide(stage, (gems[cell] = newGem(stones[cell], cell)), cell, SHUFFLE_MS, centreOf(stage, source?.cell ?? cell));
  }
  announce(stage, stage.text('shuffled'));
  stage.play(shuffleSound);
  return SHUFFLE_MS;
}

function report(stage: StoneStage, scene: Scene, cleared: number): void {
  const count = stage.options.moves - scene.moves;
  stage.say(stage.text('cleared', { count: cleared, total: scene.cleared }));
  if (stage.world.ending) return;
  stage.say(placeText(stage, phoneOf(scene)));
  if (count > 0) stage.say(stage.text('moves-left', { count }));
  if (count === LAST_MOVES) stage.callout(stage.text('moves-left', { count }));
}

/** Brings the scene one happening further, and returns the time that it takes to be seen. */
export function show(stage: StoneStage, scene: Scene, happening: Happening<StoneMatchTypes>): number {
  switch (happening.type) {
    case 'swap':
      swapGems(stage, scene, happening.from, happening.to);
      scene.moves++;
      scene.hint = undefined;
      stage.play(swapSound);
      return SWAP_MS;
    case 'burst': {
      const { wave, cascade, points } = happening;
      const { goal } = stage.options;
      const wasShort = goal > 0 && scene.cleared <= goal;
      scene.score += points;
      scene.cleared += wave.cells.length;
      if (cascade > 1) stage.callout(stage.text(`cascade-${Math.min(cascade, 4) as 2 | 3 | 4}`, { count: cascade }));
      if (wasShort && scene.cleared > goal) announce(stage, stage.text('goal-beaten'));
      stage.play(clearSound(cascade));
      if (wave.blasts.length) stage.play(blastSound);
      return showWave(stage, scene, wave, points);
    }
    case 'stone-clear':
      return 0;
    case 'fall':
      for (const [cell, stone] of happening.prizes) scene.gems[cell] = newGem(stone, cell);
      return fall(stage, scene, happening.stones);
    case 'stone-shuffle':
      return showShuffle(stage, scene, happening.position);
    case 'deliver':
      scene.score += happening.points;
      stage.play(deliverySound);
      return showDelivery(stage, phoneOf(scene), happening.points);
    case 'rest':
      report(stage, scene, happening.cleared);
      return 0;
  }
}
