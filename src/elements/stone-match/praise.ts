import { showFlourish } from './celebrations.js';
import type { Scene } from './scene.js';
import { praiseSound } from './sounds.js';
import type { StoneStage } from './types.js';

/** Praise has a rank from 1 up, which is one less than the wave of a cascade that earns it. */
const TOP_RANK = 5;
/** From this rank on there are rays and fireworks. */
const FESTIVE_RANK = 3;
/** So many stones at once are worth as much as a long cascade. */
const GREAT_WAVE = 20;

/** Within one swap praise only grows: a lesser word never takes the place of a greater. */
function praise(stage: StoneStage, scene: Scene, message: string, rank: number): void {
  if (rank < scene.praised) return;
  stage.callout(message, undefined, (rank + 1) / 2);
  stage.play(praiseSound(rank));
  if (rank >= FESTIVE_RANK && rank > scene.praised) showFlourish(stage);
  scene.praised = rank;
}

/** Answers one wave of a cascade, in which so many stones vanish. */
export function praiseWave(stage: StoneStage, scene: Scene, cascade: number, stones: number): void {
  const rank = Math.min(cascade - 1, TOP_RANK);
  if (stones >= GREAT_WAVE && rank < FESTIVE_RANK)
    praise(stage, scene, stage.text('great-wave', { count: stones }), FESTIVE_RANK);
  else if (rank)
    praise(stage, scene, stage.text(`cascade-${(rank + 1) as 2 | 3 | 4 | 5 | 6}`, { count: cascade }), rank);
}

/** The goal outranks whatever the rest of the swap may bring. */
export function praiseGoal(stage: StoneStage, scene: Scene): void {
  stage.callout(stage.text('goal-beaten'), undefined, 2);
  scene.praised = Infinity;
}
