import { TURN, circle, drawText, fade, middleOf, roundBox, type Box, type Point } from '../../kit/index.js';
import { BETS, type Bet } from '../../logic/dice-craps/bets.js';
import type { Dice } from '../../logic/dice-craps/types.js';
import { paintFace } from './dice.js';
import { COLUMN, STACK, textBoxOf, type Spot } from './layout.js';
import type { Text } from './messages.js';
import type { CrapsPictureStage } from './settings.js';
import { betName, diceOf, pricesOf } from './wording.js';

type Context = CanvasRenderingContext2D;

/** The one-roll bets that a single pair of dice wins. */
const PICTURES: Partial<Record<string, Dice>> = { two: [1, 1], three: [1, 2], eleven: [5, 6], twelve: [6, 6] };
const FIELD_NUMBERS = [2, 3, 4, 9, 10, 11, 12];

/** What is printed on the cloth. */
export function printer(context: Context, stage: CrapsPictureStage) {
  const { 'felt-ink': ink, 'felt-accent': gold, 'felt-red': red, felt } = stage.colors;
  const line = fade(ink, 0.85);
  const word = (key: string) =>
    stage
      .text(key as Text, { number: '' })
      .trim()
      .toUpperCase();
  const priceOf = (bet: Bet) =>
    Object.keys(pricesOf(bet, null))
      .join(' ')
      .replace(/\d+/g, (digits) => stage.number(Number(digits)));

  function print(box: Box, text: string, size: number, color = ink, down = 0): void {
    const { x, y } = middleOf(box);
    drawText(context, text, x, y + down + 1, size, stage.font, color, box.width - 6);
  }

  function dice({ x, y }: Point, faces: Dice, half: number): void {
    faces.forEach((face, index) => {
      context.save();
      context.transform(half, 0, 0, half, x + (index * 2 - 1) * (half + 1), y);
      paintFace(context, face, ink, felt);
      context.restore();
    });
  }

  /** A band that runs down the side of the table and round the corner, as far as `end`. */
  function band(spot: Spot, leg: Box, end: number, color: string): void {
    const { x, y, width } = leg;
    const bottom = spot.y + spot.height;
    const corner = spot.name === 'pass' ? 44 : 18;
    context.beginPath();
    context.moveTo(x + width, y);
    context.lineTo(x, y);
    context.arcTo(x, bottom, end, bottom, corner);
    context.lineTo(end, bottom);
    context.lineTo(end, spot.y);
    context.strokeStyle = line;
    context.lineWidth = 1.5;
    context.stroke();
    context.save();
    context.translate(x + width / 2, y + (spot.y - y) / 2);
    context.rotate(TURN / 4);
    drawText(context, word(spot.name), 0, 0, width * 0.52, stage.font, color, spot.y - y - 6);
    context.restore();
  }

  function numberColumn(spot: Spot, bet: Bet): void {
    const { back, box, front } = COLUMN;
    const top = spot.y + spot.height - front - box;
    const area = { ...spot, y: top, height: box };
    roundBox(context, { ...spot, y: top - back, height: back }, 0, '#0002');
    roundBox(context, { ...spot, y: top - back, height: back + box + front }, 0, line, 1.5);
    roundBox(context, area, 0, line, 1.5);
    // Tables spell out the two numbers that read as each other upside down.
    const isSpelled = bet.number === 6 || bet.number === 9;
    const name = isSpelled ? word(`box-${bet.number}`) : stage.number(Number(bet.number));
    print({ ...area, height: box - STACK + 4 }, name, /\d/.test(name) ? 26 : 21, gold);
    print({ ...spot, y: top + box, height: front }, priceOf(bet), 12);
  }

  /** The numbers lie in an arc, with the two that pay double ringed. */
  function field(box: Box): void {
    FIELD_NUMBERS.forEach((number, index) => {
      const isDouble = number === 2 || number === 12;
      const x = box.x + box.width / 2 + (box.width / 2 - 21) * (isDouble ? Math.sign(index - 3) : 0.31 * (index - 3));
      const y = box.y + (isDouble ? 21 : 13 + (index - 3) ** 2);
      if (isDouble) circle(context, x, y, 13, gold, 1.5);
      if (isDouble) drawText(context, word('double'), x, y + 22, 7.5, stage.font, gold, 38);
      drawText(
        context,
        stage.number(number),
        x,
        y + 1,
        isDouble ? 15 : 17,
        stage.font,
        gold,
        Math.min(22, box.width / 11),
      );
    });
    print(box, word('field'), 18, ink, 12);
  }

  function bet(spot: Spot, terms: Bet, end: number): void {
    const { name, leg } = spot;
    const box = textBoxOf(spot);
    const middle = middleOf(box);
    const faces = PICTURES[name] ?? diceOf(terms);
    if (terms.kind === 'place') return numberColumn(spot, terms);
    // Odds open and close, so they are marked over the print.
    if (terms.base) return;
    if (leg) band(spot, leg, end, terms.against ? ink : gold);
    else roundBox(context, spot, 0, line, 1.5);

    if (name === 'field') field(box);
    else if (name === 'pass') print(box, word(name), 21, gold);
    else if (name === 'come') print(box, word(name), 29, red);
    else if (terms.line)
      [word(name), word('bar')].forEach((text, row) => print(box, text, (leg ? 13 : 10) - row * 2, ink, 13 * row - 6));
    else if (terms.kind === 'hop') dice(middle, faces as Dice, Math.min(8, box.width / 4.8));
    else if (faces) {
      dice({ ...middle, y: middle.y - 7 }, faces, 12);
      print(box, priceOf(terms), 11, gold, 16);
    } else if (box.width < spot.width) print(box, `${word(name)}  ${priceOf(terms)}`, 15, red);
    else
      [betName(stage, name), priceOf(terms)].forEach((text, row) =>
        print(box, text, 10 - row, row ? gold : ink, 11 * row - 4),
      );
  }

  /** `end` is the far end of the pass line, if it is in sight. */
  return (spot: Spot, end: number): void => {
    const { name } = spot;
    if (BETS[name]) return bet(spot, BETS[name], end);
    if (!Number(name)) return print(spot, word(name), 10, gold);
    roundBox(context, spot, 0, line, 1.5);
    print(spot, stage.number(Number(name)), 22, gold);
  };
}
