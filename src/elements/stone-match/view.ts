import { gridInput, type Cell, type Control, type ViewOf } from '../../kit/index.js';
import { TICKS_PER_SECOND } from '../../logic/core/rules.js';
import { cellAt, columnOf, rowOf } from '../../logic/stone-match/board.js';
import type { StoneMatchTypes } from '../../logic/stone-match/types.js';
import { createBot } from './autoplay.js';
import { showWarning } from './effects.js';
import { hintTimer, showHint } from './hint.js';
import { SWAP_KEYS, choose, grab, playWaiting, swap } from './input.js';
import { paint } from './painter.js';
import { boardSize, cellUnder, fieldOf, isResting, sceneOf, type Scene } from './scene.js';
import { announce, show } from './show.js';
import { warningSound } from './sounds.js';
import type { StoneStage } from './types.js';
import { LAST_SECONDS, caption, challenge, cellNamer, intro, scoreboard, summary } from './words.js';

const OPENING_MS = 650;

export function createView(stage: StoneStage): ViewOf<StoneMatchTypes> {
  let scene: Scene;
  const timeHint = hintTimer(stage);
  const cellOf = ({ column, row }: Cell) => cellAt(column, stage.options.rows - 1 - row);

  return {
    ...gridInput(stage, () => {
      const labelOf = cellNamer(stage, scene);
      return {
        columns: stage.options.columns,
        rows: stage.options.rows,
        box: fieldOf(stage),
        label: (cell) => labelOf(cellOf(cell)),
        selected: (cell) => scene.selected?.cell === cellOf(cell),
        activate: (cell) => choose(stage, scene, scene.gems[cellOf(cell)]),
      };
    }),

    size: () => boardSize(stage),

    reset() {
      scene = sceneOf(stage.world);
      timeHint();
    },

    show(happening) {
      // With no motion to wait for, the game is never busy, so the wait for a hint starts over here.
      timeHint();
      const wait = show(stage, scene, happening);
      if (!isResting(scene, scene.selected)) scene.selected = undefined;
      return wait;
    },

    paint: (context) => paint(stage, scene, context),

    sync() {
      const { world, options, status } = stage;
      timeHint(scene);
      if (!stage.interactive || !stage.connected) {
        scene.waiting.length = 0;
        scene.selected = undefined;
      }
      // The picture also catches up just before a reset or a pause, and then no waiting swap may be played.
      if (scene.waiting.length) queueMicrotask(() => playWaiting(stage, scene));
      if (!scene.opening && !world.moves && !world.ticks && (status === 'playing' || !options.timeLimit)) {
        scene.opening = stage.tween(OPENING_MS);
        if (world.shuffles) announce(stage, stage.text('shuffled'));
      }
    },

    tick() {
      const ticksLeft = Math.ceil(stage.options.timeLimit * TICKS_PER_SECOND - stage.world.ticks);
      const count = ticksLeft / TICKS_PER_SECOND;
      if (count === LAST_SECONDS) announce(stage, stage.text('seconds-left', { count }));
      if (count <= LAST_SECONDS && Number.isInteger(count)) {
        showWarning(stage);
        stage.play(warningSound);
      }
      // A swap that was made in time counts, even if it is still waiting its turn.
      while (ticksLeft === 1 && stage.interactive && scene.waiting.length) {
        stage.skip();
        playWaiting(stage, scene);
      }
    },

    createBot: () => createBot(stage),

    scoreboard: () => scoreboard(stage, scene),
    intro: () => intro(stage, scene),
    challenge: () => challenge(stage),
    caption: () => caption(stage, scene),
    summary: (result) => summary(stage, scene, result),

    controls() {
      const swaps = SWAP_KEYS.map(([command, code, step]) => ({
        command,
        label: stage.text('key-swap'),
        keys: [code],
        press(repeat: boolean) {
          const cell = cellOf(stage.cursor);
          if (!repeat) swap(stage, scene, scene.gems[cell], scene.gems[cell + step]);
        },
      }));
      const hint: Control = {
        command: 'hint',
        label: stage.text('key-hint'),
        keys: ['KeyH'],
        buttons: ['y'],
        press: (repeat) => void (repeat || stage.busy || showHint(stage, scene, true)),
      };
      return stage.settings.hintDelay ? [...swaps, hint] : swaps;
    },

    press(point) {
      const cell = cellUnder(stage, point);
      if (scene.gems[cell]) stage.cursor = { column: columnOf(cell), row: stage.options.rows - 1 - rowOf(cell) };
      return grab(stage, scene, point);
    },
    draggable: () => true,
    hover: (point) =>
      scene.grabbed ? 'grabbing' : point && isResting(scene, scene.gems[cellUnder(stage, point)]) ? 'grab' : undefined,
  };
}
