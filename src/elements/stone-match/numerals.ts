import { drawText, type Point } from '../../kit/index.js';
import { CELL } from './scene.js';
import { penOf, type Pen } from './sprites.js';
import type { StonePictureStage } from './types.js';

/** The type size at which a character fills its sprite. */
const DRAWN_SIZE = 30;

/** As a share of the type size. */
const advanceOf = (character: string) => (/[\p{N}+]/u.test(character) ? 0.68 : 0.34);

const codeOf = (character: string) => character.codePointAt(0) as number;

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
  const penFrom = (first: number, count: number): Pen => {
    const draw = (sheet: CanvasRenderingContext2D, index: number) => {
      const character = String.fromCodePoint(first + index);
      drawText(sheet, character, 0, 0, DRAWN_SIZE, stage.font, color, CELL);
      sheet.lineWidth = DRAWN_SIZE / 6;
      sheet.strokeStyle = '#141414';
      sheet.strokeText(character, 0, 0, CELL);
      sheet.fillText(character, 0, 0, CELL);
    };
    return penOf(stage, context, first + color, draw, count);
  };
  // The ten digits of a language follow one another, and share a sheet.
  const zero = codeOf(stage.number(0));
  const digits = penFrom(zero, 10);
  let left = x - (size * widthOf(text)) / 2;
  for (const character of text) {
    const advance = size * advanceOf(character);
    const place = { x: left + advance / 2, y };
    const digit = codeOf(character) - zero;
    if (digit >= 0 && digit < 10) digits(place, size / DRAWN_SIZE, digit);
    else penFrom(codeOf(character), 1)(place, size / DRAWN_SIZE);
    left += advance;
  }
}
