import { between, clamp, type Gesture, type Point } from '../../kit/index.js';
import { RIGHT, UP, areNeighbours } from '../../logic/stone-match/board.js';
import { swapName } from '../../logic/stone-match/notation.js';
import { CELL, cellUnder, centreOf, isResting, slide, springBack, type Gem, type Pair, type Scene } from './scene.js';
import { refusalSound, selectSound } from './sounds.js';
import type { StoneStage } from './types.js';
import { cellNamer } from './words.js';

/** Shares of a cell: a drag this long swaps when it is let go, and one this long swaps at once. */
const RELEASE_SWAP = 0.3;
const DRAG_SWAP = 0.7;

/** Each way to swap the stone under the cursor: its command, its key, and the step to the other stone's cell. */
export const SWAP_KEYS = [
  ['up', 'KeyW', UP],
  ['left', 'KeyA', -RIGHT],
  ['down', 'KeyS', -UP],
  ['right', 'KeyD', RIGHT],
] as const;

function play(stage: StoneStage, pair: Pair): void {
  if (stage.act(swapName(pair[0].cell, pair[1].cell))) return;
  springBack(stage, pair);
  stage.play(refusalSound);
}

/** Plays the swaps that waited for the picture. One is dropped if its stones have since vanished or parted. */
export function playWaiting(stage: StoneStage, { waiting, gems }: Scene): void {
  while (stage.interactive && !stage.busy) {
    const pair = waiting.shift();
    if (!pair) return;
    if (pair.every((gem) => gems[gem.cell] === gem) && areNeighbours(pair[0].cell, pair[1].cell)) play(stage, pair);
    stage.refresh();
  }
}

export function swap(stage: StoneStage, scene: Scene, gem: Gem | undefined, other: Gem | undefined): void {
  if (!isResting(scene, gem) || !isResting(scene, other)) return;
  scene.selected = undefined;
  scene.waiting.push([gem, other]);
  playWaiting(stage, scene);
}

/** A tap, or Enter: picks a stone up, puts it down again, or swaps it with the one that was picked up before. */
export function choose(stage: StoneStage, scene: Scene, gem: Gem | undefined): void {
  const { selected } = scene;
  if (!isResting(scene, gem)) return;
  if (selected && areNeighbours(selected.cell, gem.cell)) return swap(stage, scene, selected, gem);
  scene.selected = gem === selected ? undefined : gem;
  stage.dismiss();
  stage.play(selectSound);
  if (scene.selected) stage.say(stage.text('selected', { cell: cellNamer(stage, scene)(gem.cell) }));
}

/** The stone follows the pointer towards one neighbour, which gives way. A press that goes nowhere is a tap. */
export function grab(stage: StoneStage, scene: Scene, start: Point): Gesture | undefined {
  const cell = cellUnder(stage, start);
  const gem = scene.gems[cell];
  if (!isResting(scene, gem)) return undefined;
  let other: Gem | undefined;
  let pull = 0;
  gem.held = centreOf(stage, cell);
  scene.grabbed = gem;

  const finish = (action?: () => void) => {
    if (!scene.grabbed) return;
    scene.grabbed = undefined;
    action?.();
    for (const each of [gem, other]) {
      // After a tap the stone is at rest at once, so that a quick second tap is not lost.
      if (each?.held && pull > RELEASE_SWAP) slide(stage, each, each.cell);
      else if (each) each.held = undefined;
    }
  };
  const trade = () => swap(stage, scene, gem, other);
  const move = ({ x, y }: Point) => {
    // A stone that fell or vanished under the finger is let go.
    if (!scene.grabbed || scene.gems[cell] !== gem || !gem.held) return finish();
    const [across, down] = [x - start.x, y - start.y];
    const target = cell + (Math.abs(across) > Math.abs(down) ? Math.sign(across) * RIGHT : -Math.sign(down) * UP);
    const neighbour = scene.gems[target];
    if (other) other.held = undefined;
    other = target !== cell && isResting(scene, neighbour) ? neighbour : undefined;
    pull = clamp(Math.max(Math.abs(across), Math.abs(down)) / CELL);
    const [home, away] = [centreOf(stage, cell), centreOf(stage, target)];
    gem.held = between(home, away, other ? pull : pull / 6);
    if (other) other.held = between(away, home, pull);
    if (other && pull > DRAG_SWAP) finish(trade);
  };
  return {
    move,
    release(point) {
      move(point);
      finish(pull > RELEASE_SWAP ? trade : () => choose(stage, scene, gem));
    },
    cancel: () => finish(),
  };
}
