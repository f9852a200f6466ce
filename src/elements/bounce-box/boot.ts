import { between, clamp, lerp, type Control, type Point } from '../../kit/index.js';
import { REACH } from '../../logic/bounce-box/juggle.js';
import { TICK } from '../../logic/bounce-box/scene.js';
import { KEYS, inBox, nearestBall, type Input } from './input.js';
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
  let x = stage.options.boxWidth / 2;

  const kick = (at: Point) => stage.act(`kick ${Math.round(at.x)} ${Math.round(at.y)}`);

  /** Where the boot is after this tick. */
  function nextPlace(): number {
    const { boxWidth } = stage.options;
    return clamp(x + stage.axis('left', 'right') * boxWidth * BOOT_SPEED * TICK, 0, boxWidth);
  }

  function aim(from = x): Point {
    const { boxHeight, radius } = stage.options;
    const { scene } = stage.world;
    const ball = nearestBall(stage, { x: from, y: 2 * boxHeight }, Infinity);
    return {
      x: lerp(from, scene.x[ball], STRETCH),
      y: clamp(scene.y[ball] + radius / 2, boxHeight * HIGHEST, boxHeight - radius),
    };
  }

  const showBoot = () => (picture.boot ??= { x, y: aim().y });

  const move = (command: 'left' | 'right'): Control => ({
    command,
    label: stage.text('move'),
    keys: KEYS[command],
    isHeld: true,
    press: showBoot,
  });

  function swing(repeat: boolean): void {
    if (repeat) return;
    picture.swing = stage.tween(260);
    kick((picture.boot = aim(nextPlace())));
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
      if (stage.axis('left', 'right')) showBoot();
      x = nextPlace();
      picture.boot &&= between(picture.boot, { x, y: aim().y }, 0.4);
    },
  };
}
