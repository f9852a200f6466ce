import type { Happening } from '../../kit/rules/index.js';
import { PHONE } from '../../logic/stone-match/board.js';
import { readBoard } from '../../logic/stone-match/notation.js';
import { starsFor } from '../../logic/stone-match/quest.js';
import type { StoneMatchTypes } from '../../logic/stone-match/types.js';
import type { Wave } from '../../logic/stone-match/wave.js';
import { middleOf, showDelivery, showFlourish, showStars } from './celebrations.js';
import { showCollection, showPoints, showWave, sparkle } from './effects.js';
import { SWAP_MS, centreOf, fall, figuresOf, isQuest, newGem, slide, swapGems, tokensOf, type Scene } from './scene.js';
import { blastSound, clearSound, collectSound, crackSound, deliverySound } from './sounds.js';
import { selectSound, shuffleSound, swapSound } from './sounds.js';
import type { StoneStage } from './types.js';
import { LAST_MOVES, goalsLeft, placeText } from './words.js';

const SHUFFLE_MS = 700;
const GOALS_MET_MS = 600;
const LIGHT_MS = 80;
const BONUS_MS = 350;
/** So many stones at once, or so many waves, earn fireworks. */
const GREAT_WAVE = 20;
const GREAT_CASCADE = 4;

/** Both over the board and to screen readers. */
export function announce(stage: StoneStage, message: string): void {
  stage.callout(message);
  stage.say(message);
}

function showShuffle(stage: StoneStage, { gems }: Scene, position: string): number {
  const { cells, stones } = readBoard(position);
  const before = cells.map((cell) => gems[cell]);
  for (const cell of cells) {
    if (!stones[cell] || stones[cell] === PHONE) continue;
    // Each comes from where one like it was. They are new gems, so a swap made before the shuffle is dropped.
    const [source] = before.splice(
      before.findIndex((gem) => gem?.stone === stones[cell]),
      1,
    );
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
  if (isQuest(stage)) stage.say(goalsLeft(stage, scene));
  for (const { cell } of tokensOf(scene)) stage.say(placeText(stage, cell));
  if (count > 0) stage.say(stage.text('moves-left', { count }));
  if (count === LAST_MOVES) stage.callout(stage.text('moves-left', { count }));
}

/** The answer grows with the wave: a chime, then a word, then rays and fireworks. */
function cheer(stage: StoneStage, { cells, blasts }: Wave, cascade: number): void {
  const isGreat = cells.length >= GREAT_WAVE;
  if (isGreat) stage.callout(stage.text('great-wave', { count: cells.length }));
  else if (cascade > 1) stage.callout(stage.text(`cascade-${Math.min(cascade, 4) as 2 | 3 | 4}`, { count: cascade }));
  if (isGreat || cascade === GREAT_CASCADE) showFlourish(stage);
  stage.play(clearSound(cascade));
  if (blasts.length) stage.play(blastSound);
}

/** Brings the scene one happening further, and returns the time that it takes to be seen. */
export function show(stage: StoneStage, scene: Scene, happening: Happening<StoneMatchTypes>): number {
  scene.settled = figuresOf(scene);
  if ('points' in happening) scene.score += happening.points;
  switch (happening.type) {
    case 'swap':
      swapGems(stage, scene, happening.from, happening.to);
      scene.moves++;
      scene.hint = undefined;
      stage.play(swapSound);
      return SWAP_MS;
    case 'burst': {
      const { goal } = stage.options;
      const wasShort = goal > 0 && scene.cleared <= goal;
      scene.cleared += happening.wave.cells.length;
      cheer(stage, happening.wave, happening.cascade);
      if (wasShort && scene.cleared > goal) announce(stage, stage.text('goal-beaten'));
      if (happening.worn.length) stage.play(crackSound);
      return showWave(stage, scene, happening);
    }
    case 'stone-clear':
      return 0;
    case 'fall':
      for (const [cell, stone] of happening.prizes) scene.gems[cell] = newGem(stone, cell);
      return fall(stage, scene, happening.stones);
    case 'stone-shuffle':
      return showShuffle(stage, scene, happening.position);
    case 'collect':
      stage.play(collectSound);
      return showCollection(stage, scene, happening);
    case 'goals-met':
      stage.callout(stage.text('goal-beaten'));
      stage.play(collectSound);
      return GOALS_MET_MS;
    case 'light':
      scene.gems[happening.cell] = newGem(happening.stone, happening.cell);
      scene.spent = happening.share;
      sparkle(stage, centreOf(stage, happening.cell), 0, 40);
      stage.play(selectSound);
      return LIGHT_MS;
    case 'bonus':
      scene.spent = 1;
      showPoints(stage, middleOf(stage), happening.points, 34, 900);
      return BONUS_MS;
    case 'deliver':
      stage.play(deliverySound);
      return showDelivery(stage, tokensOf(scene)[0].cell, happening.points);
    case 'rest': {
      const { world, options } = stage;
      report(stage, scene, happening.cleared);
      if (world.ending?.reason !== 'goals' || scene.moves < world.moves) return 0;
      stage.play(deliverySound);
      return showStars(stage, starsFor(world.score, options.stars), options.stars ? 3 : 1);
    }
  }
}
