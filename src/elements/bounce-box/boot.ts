import type { Control } from '../../kit/controls.js';
import { between, clamp, lerp } from '../../kit/drawing.js';
import type { Point } from '../../kit/geometry.js';
import { REACH } from '../../logic/bounce-box/juggle.js';
import { TICK } from '../../logic/bounce-box/scene.js';
import { KEYS, direction, inBox, nearestBall, type Input } from './input.js';
import type { Picture } from './painter.js';
import type { BounceStage } from './settings.js';

/** In widths of the box a second. */
const BOOT_SPEED = 1.1;

/** The highest that the boot rises to meet a ball, as a share of the box's height. */
const HIGHEST = 0.5;

/** Keys cannot aim as finely as a finger, so a kick stretches this share of the way to the ball. */
const STRETCH = 0.55;

/** Juggle's input: a press kicks where it lands, and the keys work a boot that rises to meet the nearest ball. */
export function createBoot(stage: BounceStage, picture: Picture): Input {
  /** The key that went down since the last tick, so that a tap shorter than a tick still counts, even for a kick in that tick. */
  let tapped: string | undefined;
  let x = stage.options.boxWidth / 2;

  const kick = (at: Point) => stage.act(`kick ${Math.round(at.x)} ${Math.round(at.y)}`);

  function step(command: string | undefined): void {
    const { boxWidth } = stage.options;
    x = clamp(x + direction(command, 'left', 'right') * boxWidth * BOOT_SPEED * TICK, 0, boxWidth);
    tapped = undefined;
  }

  function aim(): Point {
    const { boxHeight, radius } = stage.options;
    const { scene } = stage.world;
    const ball = nearestBall(stage, { x, y: 2 * boxHeight }, Infinity);
    return {
      x: lerp(x, scene.x[ball], STRETCH),
      y: clamp(scene.y[ball] + radius / 2, boxHeight * HIGHEST, boxHeight - radius),
    };
  }

  const showBoot = () => (picture.boot ??= { x, y: aim().y });

  const move = (command: 'left' | 'right'): Control => ({
    command,
    label: stage.text('move'),
    keys: KEYS[command],
    isContinuous: true,
    press(repeat) {
      showBoot();
      if (!repeat) tapped = command;
    },
  });

  function swing(repeat: boolean): void {
    if (repeat) return;
    step(tapped);
    picture.swing = stage.tween(260);
    kick((picture.boot = aim()));
  }

  return {
    hover: (point) =>
      point && nearestBall(stage, inBox(stage, point), stage.options.radius * REACH) >= 0 ? 'pointer' : undefined,

    press(point) {
      picture.boot = null;
      kick(inBox(stage, point));
      return undefined;
    },

    controls: () => [
      move('left'),
      move('right'),
      { command: 'up', label: stage.text('kick'), keys: [...KEYS.up, 'Space'], buttons: ['a'], press: swing },
      // The key must not scroll the game out of sight.
      { command: 'down', keys: KEYS.down, press: showBoot },
    ],

    tick() {
      step([...stage.held.keys()].findLast((command) => command === 'left' || command === 'right') ?? tapped);
      picture.boot &&= between(picture.boot, { x, y: aim().y }, 0.4);
    },
  };
}
