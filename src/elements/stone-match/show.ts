import type { Happening } from '../../kit/rules/index.js';
import { PHONE } from '../../logic/stone-match/board.js';
import { readBoard } from '../../logic/stone-match/notation.js';
import type { StoneMatchTypes } from '../../logic/stone-match/types.js';
import { middleOf, showDelivery } from './celebrations.js';
import { prepareSpecials, showCollection, showPoints, showWave, sparkle } from './effects.js';
import { praiseGoal, praiseWave } from './praise.js';
import { SWAP_MS, centreOf, fall, figuresOf, isQuest, newGem, slide, swapGems, tokensOf, type Scene } from './scene.js';
import { blastSound, clearSound, collectSound, crackSound, deliverySound } from './sounds.js';
import { selectSound, shuffleSound, swapSound } from './sounds.js';
import type { StoneStage } from './types.js';
import { LAST_MOVES, goalsLeft, placeText } from './words.js';

const SHUFFLE_MS = 700;
const GOALS_MET_MS = 600;
const LIGHT_MS = 80;
const BONUS_MS = 700;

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
  // The warning would cut praise short, and the scoreboard gives it too.
  if (count > 0 && count <= LAST_MOVES && !scene.praised) stage.callout(stage.text('moves-left', { count }));
}

/** Brings the scene one happening further, and returns the time that it takes to be seen. */
export function show(stage: StoneStage, scene: Scene, happening: Happening<StoneMatchTypes>): number {
  scene.settled = figuresOf(scene);
  if ('points' in happening) scene.score += happening.points;
  switch (happening.type) {
    case 'swap':
      swapGems(stage, scene, happening.from, happening.to);
      prepareSpecials(stage, [scene.gems[happening.from], scene.gems[happening.to]], SWAP_MS);
      scene.moves++;
      scene.praised = 0;
      scene.hint = undefined;
      stage.play(swapSound);
      return SWAP_MS;
    case 'burst': {
      const { goal } = stage.options;
      const wasShort = goal > 0 && scene.cleared <= goal;
      const { cells, blasts } = happening.wave;
      scene.cleared += cells.length;
      praiseWave(stage, scene, happening.cascade, cells.length);
      if (wasShort && scene.cleared > goal) {
        praiseGoal(stage, scene);
        stage.say(stage.text('goal-beaten'));
      }
      stage.play(clearSound(happening.cascade));
      if (blasts.length) stage.play(blastSound);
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
      praiseGoal(stage, scene);
      stage.play(collectSound);
      prepareSpecials(stage, scene.gems, GOALS_MET_MS);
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
    case 'rest':
      report(stage, scene, happening.cleared);
      return 0;
  }
}
