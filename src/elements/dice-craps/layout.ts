import type { Box, Point, Size } from '../../kit/index.js';
import { BETS, POINTS } from '../../logic/dice-craps/bets.js';
import type { Table } from '../../logic/dice-craps/types.js';

/** An area of the cloth: a bet, a page's tab, the button `explain`, or else a number or a heading. */
export interface Spot extends Box {
  readonly name: string;
  /** The part of a line that runs up the side of the table. */
  readonly leg?: Box;
}

/** What a casino table shows. A wide one always has the main bets, and one of the others beside them. */
export type Page = 'main' | 'centre' | 'rare';

/** A row's cells share its width evenly, and a repeated name takes several. */
type Row = readonly [height: number, names: string];

export const RAIL = 6;
const WIDE_FROM = 644;
const TOP = 87;
/** Where a wide table's main bets end. */
const DIVIDE = 488;
const TAB = 34;

/** A number's column, from the back: don't come bets and the puck, the number with its come bets, and place bets. */
export const COLUMN = { back: 33, box: 54, front: 33 };

/** The room that a stack of chips takes. From this width, a spot has it beside its text, and otherwise under it. */
export const STACK = 28;
const ROOMY = 100;

/** The room that one of the recent rolls takes. */
export const PITCH = 21;

const numbers = (prefix: string) => POINTS.map((number) => prefix + number).join(' ');
const hops = Object.keys(BETS).filter((name) => BETS[name].kind === 'hop');

const CLASSIC: Row[] = [
  [40, numbers('')],
  [48, 'pass'],
];

const INSIDE: Row[] = [
  [43, 'come come dont-come'],
  [52, 'field'],
  [34, 'dont-pass dont-pass dont-pass dont-pass-odds dont-pass-odds'],
];

const BESIDE: Record<'centre' | 'rare', Row[]> = {
  centre: [
    [18, 'hardways'],
    [52, 'hard-4 hard-10'],
    [52, 'hard-6 hard-8'],
    [18, 'one-roll'],
    [38, 'any-seven'],
    [52, 'two twelve'],
    [52, 'three eleven'],
    [38, 'any-craps'],
  ],
  rare: [
    [52, numbers('buy-')],
    [52, numbers('lay-')],
    [52, 'big-6 big-8 horn world c-and-e'],
    [20, 'hops'],
    ...[0, 7, 14].map((first): Row => [48, hops.slice(first, first + 7).join(' ')]),
  ],
};

const namesIn = (rows: Row[]) => rows.flatMap(([, names]) => names.split(' '));

/** Every spot that a casino table can have, in reading order. */
export const SPOT_NAMES = [
  ...new Set([
    ...['main', 'centre', 'rare', 'explain'],
    ...['dont-come-odds-', 'come-odds-', 'place-'].flatMap((kind) => numbers(kind).split(' ')),
    ...namesIn(INSIDE),
    ...['pass', 'pass-odds'],
    ...namesIn([...BESIDE.centre, ...BESIDE.rare]),
  ]),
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

/** Odds on a number have a spot only while there is a come or don't come bet for them to stand behind. */
function mainBets(left: number, right: number, bets: Table['bets']): Spot[] {
  const { back, box, front } = COLUMN;
  const columns = block([[box + front, numbers('place-')]], left, right, TOP + back);
  const odds = (kind: string, y: number, height: number) =>
    block([[height, numbers(`${kind}-odds-`)]], left, right, y).filter(({ name }) => bets[BETS[name].base ?? '']);
  const comeOdds = odds('come', TOP + back, box);
  const places = columns.map((spot) =>
    comeOdds.some(({ x }) => x === spot.x) ? { ...spot, y: spot.y + box, height: front } : spot,
  );
  const band = right - left < 400 ? 20 : 30;
  const top = TOP + back + box + front;
  const withLeg = (spot: Spot, x: number) => ({
    ...spot,
    leg: { x, y: top, width: band, height: spot.y + spot.height - top },
  });
  const inside = block(INSIDE, left + 2 * band, right, top);
  const [dontPass] = inside.slice(-2);
  const [pass] = block([[34, 'pass']], left + band, right, dontPass.y + dontPass.height);
  const [passOdds] = block([[38, 'pass-odds']], (left + right) / 2, right, pass.y + pass.height);
  return [
    ...odds('dont-come', TOP, back),
    ...comeOdds,
    ...places,
    ...inside.map((spot) => (spot === dontPass ? withLeg(spot, left + band) : spot)),
    withLeg(pass, left),
    passOdds,
  ];
}

/** A narrow casino table is measured in CSS pixels, so that its spots stay large enough to tap. */
export function boardSize(casino: boolean, room: number): Size {
  if (!casino) return { width: room < 384 ? 300 : 420, height: 290 };
  return { width: room < WIDE_FROM ? Math.max(300, room) : 760, height: 416 };
}

export const isWide = ({ width }: Size): boolean => width >= WIDE_FROM;

/** The least size of lettering that is easily read, given that a phone shrinks the narrow table. */
export const smallPrint = (size: Size): number => (isWide(size) ? 11 : 15);

const pageOf = (name: string): Page =>
  (['centre', 'rare'] as const).find((page) => namesIn(BESIDE[page]).includes(name)) ?? 'main';

/** The page whose tab is open. A wide table needs none for its main bets. */
export const openPage = (size: Size, page: Page): Page => (page === 'main' && isWide(size) ? 'centre' : page);

/** A bet's spot, or the tab that leads to it. A come bet that has travelled has the spot of its odds. */
export function spotOrTab(spots: Spot[], name: string): Spot | undefined {
  const named = (wanted: string) => spots.find((spot) => spot.name === wanted);
  return named(name) ?? named(name.replace('come-', 'come-odds-')) ?? named(pageOf(name));
}

export function layOut(casino: boolean, size: Size, page: Page, bets: Table['bets']): Spot[] {
  const { width } = size;
  if (!casino) return block(CLASSIC, 16, width - 16, 186);
  const [left, right] = [RAIL + 3, width - RAIL - 3];
  const buttons = (names: string, from: number, to: number, y = TOP - TAB) => block([[TAB, names]], from, to, y);
  const beside = (from: number) => block(BESIDE[page === 'rare' ? page : 'centre'], from, right, TOP);
  if (isWide(size))
    return [
      ...buttons('explain', left, left + 72, 13),
      ...buttons('centre rare', DIVIDE + 10, right),
      ...mainBets(left, DIVIDE, bets),
      ...beside(DIVIDE + 10),
    ];
  return [
    ...buttons('main centre rare', left, right - 62),
    ...buttons('explain', right - 58, right, TOP - TAB - 3),
    ...(page === 'main' ? mainBets(left, right, bets) : beside(left)),
  ];
}

/** A stretch of bare cloth for the page's own picture. A narrow casino table has one only beside the main bets. */
export function logoBox(casino: boolean, size: Size, page: Page): Box | undefined {
  if (!casino) return { x: 50, y: 40, width: size.width - 100, height: 46 };
  if (isWide(size)) return { x: 130, y: 12, width: 190, height: 48 };
  return page === 'main' ? { x: 22, y: 373, width: size.width / 2 - 30, height: 34 } : undefined;
}

/** Where a roll's net result shows. */
export function netBox(casino: boolean, size: Size): Box {
  if (isWide(size)) return { x: 428, y: 14, width: 82, height: 32 };
  return { x: size.width - 87, y: casino ? 15 : 11, width: 78, height: 27 };
}

/** Where the recent rolls show: above the main bets, or in two rows between the puck and the dice. */
export function historyBox(casino: boolean, size: Size): Box {
  if (!casino) return { x: 14, y: 14, width: netBox(casino, size).x - 14, height: PITCH };
  if (isWide(size)) return { x: 14, y: 64, width: DIVIDE - 14, height: PITCH };
  return { x: 44, y: 9, width: Math.max(4 * PITCH, size.width / 2 - 84), height: 2 * PITCH };
}

/** The part of a spot that its chips leave free. */
export function textBoxOf(spot: Spot): Box {
  if (spot.width >= ROOMY || spot.height < 45)
    return { ...spot, width: spot.width - STACK * (spot.width > 2 * ROOMY ? 1.6 : 1) - 2 };
  return { ...spot, height: spot.height - STACK + 2 };
}

/**
 * Where a bet's chips stand. A come bet that has travelled stands in its number's box beside its odds, a place bet at
 * the box's front, and a bet that is out of sight on its page's tab.
 */
export function stackOf(spots: Spot[], name: string): Point {
  const { kind, number, base } = BETS[name];
  const isInColumn = typeof number === 'number' && /come|place/.test(kind);
  const spot = spots.find((each) => each.name === (isInColumn ? `place-${number}` : name));
  const { x, y, width, height } = spot ?? spotOrTab(spots, name) ?? spots[0];
  const [right, bottom] = [x + width, y + height];
  if (!spot) return { x: x + width / 2, y: y + height / 2 };
  if (kind === 'place') return { x: x + width / 2, y: bottom - COLUMN.front / 2 + 1 };
  if (isInColumn) {
    const row = kind.startsWith('dont') ? TOP + COLUMN.back / 2 : TOP + COLUMN.back + COLUMN.box - STACK / 2 + 1;
    return { x: x + width / 2 + (base ? 1 : -1) * Math.min(16, width / 4), y: row };
  }
  if (textBoxOf(spot).width === width) return { x: x + width / 2, y: bottom - STACK / 2 + 2 };
  return { x: right - (width > 2 * ROOMY ? STACK : STACK / 2) - 5, y: y + height / 2 };
}
