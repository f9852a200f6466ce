import { drawText, type Point } from '../../kit/index.js';
import { CELL } from './scene.js';
import { paintSprite } from './stones.js';
import type { StonePictureStage } from './types.js';

/** The type size at which a character fills its sprite. */
const DRAWN_SIZE = 30;

/** As a share of the type size. */
const advanceOf = (character: string) => (/[\p{N}+]/u.test(character) ? 0.68 : 0.34);

export const widthOf = (text: string): number => [...text].reduce((sum, character) => sum + advanceOf(character), 0);

/** An outlined number, centred on a point. It is set from sprites, since choosing a canvas's font is slow. */
export function paintNumber(
  stage: StonePictureStage,
  context: CanvasRenderingContext2D,
  text: string,
  { x, y }: Point,
  size: number,
  color = '#fff',
): void {
  let left = x - (size * widthOf(text)) / 2;
  for (const character of text) {
    const advance = size * advanceOf(character);
    paintSprite(stage, context, character + color, { x: left + advance / 2, y }, size / DRAWN_SIZE, (sprite) => {
      drawText(sprite, character, 0, 0, DRAWN_SIZE, stage.font, color, CELL);
      sprite.lineWidth = DRAWN_SIZE / 6;
      sprite.strokeStyle = '#141414';
      sprite.strokeText(character, 0, 0, CELL);
      sprite.fillText(character, 0, 0, CELL);
    });
    left += advance;
  }
}
