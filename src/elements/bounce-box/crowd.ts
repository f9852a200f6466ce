import { BALL_COLORS, drawBall } from './ball.js';
import { wallWidth, type BouncePictureStage } from './settings.js';

/** Paints many balls. `lead` is the seconds by which the picture is ahead of the last tick. */
export type Crowd = (context: CanvasRenderingContext2D, lead: number) => void;

/** Up to here a canvas call for each ball is cheap, and it places them between pixels. */
const MOST_STAMPS = 300;

/** A browser that guards against fingerprinting answers a read with noise, or with a blank. Slight noise does no harm. */
function canReadPixels(): boolean {
  const context = document.createElement('canvas').getContext('2d');
  context?.fillRect(0, 0, 4, 4);
  const isBlack = (value: number, index: number) => (index % 4 === 3 ? value > 247 : value < 8);
  return context?.getImageData(0, 0, 4, 4).data.every(isBlack) ?? false;
}

/** Thousands of canvas calls take longer than a frame, so a large crowd's pixels are copied into one image by hand. */
export function createCrowd(stage: BouncePictureStage): Crowd {
  const spritePixels = new WeakMap<HTMLCanvasElement, Uint32Array>();
  let image: ImageData | undefined;
  let isReadable: boolean | undefined;

  function pixelsOf(sprite: HTMLCanvasElement): Uint32Array {
    const read = () => sprite.getContext('2d')?.getImageData(0, 0, sprite.width, sprite.height).data.buffer ?? [];
    const pixels = spritePixels.get(sprite) ?? new Uint32Array(read());
    spritePixels.set(sprite, pixels);
    return pixels;
  }

  return (context, lead) => {
    const { x, y, vx, vy, count, radius } = stage.world.scene;
    const { scale, size } = stage;
    const hostImage = stage.image(stage.settings.ballSrc);
    const diameter = 2 * radius;
    const sprites = BALL_COLORS.map((name, ball) =>
      stage.sprite(name + Boolean(hostImage), { width: diameter, height: diameter }, (sprite) => {
        sprite.setTransform(sprite.getTransform().scale(radius).translate(1, 1));
        drawBall(sprite, stage, ball, ball, ball, 0);
      }),
    );
    // The pixels of an image from another origin cannot be read.
    if (count <= MOST_STAMPS || hostImage || !(isReadable ??= canReadPixels())) {
      for (let ball = 0; ball < count; ball++) {
        const sprite = sprites[ball % sprites.length];
        context.drawImage(
          sprite,
          x[ball] + vx[ball] * lead - radius,
          y[ball] + vy[ball] * lead - radius,
          diameter,
          diameter,
        );
      }
      return;
    }

    // The kit makes the layer anew when the scale changes, and then the image no longer fits it.
    const layer = stage.sprite('crowd', size, () => (image = undefined));
    const { width, height } = layer;
    image ??= new ImageData(width, height);
    const target = new Uint32Array(image.data.buffer).fill(0);
    const looks = sprites.map(pixelsOf);
    const side = sprites[0].width;
    const wall = wallWidth(stage);
    const offset = wall * scale - side / 2 + 0.5;
    for (let ball = 0; ball < count; ball++) {
      const left = Math.max(0, Math.min(width - side, (x[ball] + vx[ball] * lead) * scale + offset)) | 0;
      const top = Math.max(0, Math.min(height - side, (y[ball] + vy[ball] * lead) * scale + offset)) | 0;
      const source = looks[ball % looks.length];
      for (let from = 0, to = top * width + left; from < source.length; to += width - side) {
        // Alpha is the top byte, and balls barely overlap, so keeping the larger value does for blending.
        for (const end = from + side; from < end; from++, to++)
          if (source[from] > target[to]) target[to] = source[from];
      }
    }
    layer.getContext('2d')?.putImageData(image, 0, 0);
    context.drawImage(layer, -wall, -wall, width / scale, height / scale);
  };
}
