import type { Box, Point, Size } from '../../kit/view.js';
import { BETS, POINTS } from '../../logic/dice-craps/bets.js';

/** An area of the cloth: a bet, `page` (which turns a narrow table), or else a number or a heading. */
export interface Spot extends Box {
  readonly name: string;
}

/** A row's cells share its width evenly, and a repeated name takes several. */
type Row = readonly [height: number, names: string];

export const RAIL = 6;
const WIDE_FROM = 660;

const numbers = (prefix: string) => POINTS.map((number) => prefix + number).join(' ');
const hops = Object.keys(BETS).filter((name) => BETS[name].kind === 'hop');

const CLASSIC: Row[] = [
  [40, numbers('')],
  [48, 'pass'],
];

const MAIN: Row[] = [
  [33, numbers('dont-come-odds-')],
  [33, numbers('lay-')],
  [46, numbers('place-')],
  [33, numbers('buy-')],
  [33, numbers('come-odds-')],
  [35, 'come come dont-come'],
  [35, 'field field field field big-6 big-8'],
  [34, 'dont-pass dont-pass dont-pass-odds'],
  [38, 'pass pass pass-odds'],
];

const CENTRE: Row[] = [
  [18, 'hardways'],
  [48, 'hard-4 hard-6 hard-8 hard-10'],
  [18, 'one-roll'],
  [38, 'any-seven any-craps'],
  [46, 'two three eleven twelve'],
  [38, 'horn world c-and-e'],
  ...[0, 7, 14].map((first): Row => [38, hops.slice(first, first + 7).join(' ')]),
];

function block(rows: Row[], left: number, right: number, y: number): Spot[] {
  return rows.flatMap(([height, text]) => {
    const names = text.split(' ');
    const cell = (right - left) / names.length;
    const top = y;
    y += height;
    return [...new Set(names)].map((name) => {
      const first = names.indexOf(name);
      return { name, x: left + first * cell, y: top, width: (names.lastIndexOf(name) + 1 - first) * cell, height };
    });
  });
}

/** A narrow casino table is measured in CSS pixels, so that its spots stay large enough to tap. */
export function boardSize(casino: boolean, elementWidth: number): Size {
  if (!casino) return { width: elementWidth < 400 ? 300 : 420, height: 290 };
  return { width: elementWidth < WIDE_FROM ? Math.max(300, elementWidth) : 760, height: 416 };
}

/** A wide casino table shows every bet. A narrow one shows the main bets or, once `turned`, those of the centre. */
export function layOut(casino: boolean, { width }: Size, turned: boolean): Spot[] {
  if (!casino) return block(CLASSIC, 16, width - 16, 186);
  const [left, right, top] = [RAIL + 3, width - RAIL - 3, 87];
  if (width < WIDE_FROM) return [...block([[44, 'page']], left, 80, 12), ...block(turned ? CENTRE : MAIN, left, right, top)];
  return [...block(MAIN, left, 480, top), ...block(CENTRE, 488, right, top)];
}

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Where a bet's chips stand. A come bet that has travelled stands beside its odds, and a bet out of sight on `page`. */
export function stackOf(spots: Spot[], name: string): Point {
  const home = name.replace(/come-(?=\d)/, 'come-odds-');
  const spot = spots.find((each) => each.name === home) ?? spots[0];
  const { x, y } = centreOf(spot);
  if (spot.name !== home) return { x, y: y + 18 };
  const aside = Math.min(spot.width / 2 - 12, 110);
  // In a tall spot the chips sit low, clear of its number or its dice.
  return { x: home === name ? x + aside : x - aside, y: BETS[name].line ? y : spot.y + spot.height - 15 };
}
