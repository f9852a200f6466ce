/** What a stake of `per` wins. */
export type Ratio = readonly [win: number, per: number];

export const LOSE: Ratio = [-1, 1];
export const PUSH: Ratio = [0, 1];
const EVEN: Ratio = [1, 1];

export const POINTS = [4, 5, 6, 8, 9, 10];
export const FACES = [1, 2, 3, 4, 5, 6];

/** A bet is either a race between its number and the 7, or, while it has no number, a matter of the next roll. */
interface Terms {
  /** The number that it races, or `point` for the table's. */
  readonly number?: number | 'point';
  /** What the race pays on 4 or 10, 5 or 9, and 6 or 8; even money if left out. */
  readonly odds?: readonly Ratio[];
  /** It backs the 7. */
  readonly against?: boolean;
  /** What the next roll pays, by total. Any other total loses, or gives a `line` bet its number. */
  readonly pays?: Readonly<Record<number, Ratio | undefined>>;
  readonly line?: boolean;
  /** It wins only when one die shows this. */
  readonly face?: number;
  /** It doesn't work on a come-out. */
  readonly rests?: boolean;
  /** The stake stays on the table after a win. */
  readonly staysUp?: boolean;
  /** What the house's 5% is taken from. */
  readonly commission?: 'stake' | 'win';
  /** The bet that these odds stand behind. */
  readonly base?: string;
}

export interface Bet extends Terms {
  readonly name: string;
  /** The name without its numbers. */
  readonly kind: string;
}

const TRUE_ODDS: Ratio[] = [
  [2, 1],
  [3, 2],
  [6, 5],
];
const LAY_ODDS = TRUE_ODDS.map(([win, per]): Ratio => [per, win]);

const on = (totals: number[], win: number, per = 1) =>
  Object.fromEntries(totals.map((total): [number, Ratio] => [total, [win, per]]));

const DO: Terms = { line: true, pays: { ...on([7, 11], 1), ...on([2, 3, 12], -1) } };
const DONT: Terms = { line: true, against: true, pays: { ...on([2, 3], 1), ...on([7, 11], -1), 12: PUSH } };

const terms: Record<string, Terms> = {
  pass: { ...DO, number: 'point' },
  'dont-pass': { ...DONT, number: 'point' },
  come: DO,
  'dont-come': DONT,
  'pass-odds': { number: 'point', odds: TRUE_ODDS, base: 'pass' },
  'dont-pass-odds': { number: 'point', odds: LAY_ODDS, base: 'dont-pass', against: true },
  field: { pays: { ...on([3, 4, 9, 10, 11], 1), ...on([2, 12], 2) } },
  'big-6': { number: 6 },
  'big-8': { number: 8 },
  'any-seven': { pays: on([7], 4) },
  'any-craps': { pays: on([2, 3, 12], 7) },
  two: { pays: on([2], 30) },
  three: { pays: on([3], 15) },
  eleven: { pays: on([11], 15) },
  twelve: { pays: on([12], 30) },
  'c-and-e': { pays: { ...on([2, 3, 12], 3), ...on([11], 7) } },
  horn: { pays: { ...on([2, 12], 27, 4), ...on([3, 11], 3) } },
  world: { pays: { ...on([2, 12], 26, 5), ...on([3, 11], 11, 5), 7: PUSH } },
};

for (const number of POINTS) {
  terms[`come-${number}`] = { ...DO, number };
  terms[`dont-come-${number}`] = { ...DONT, number };
  terms[`come-odds-${number}`] = { number, odds: TRUE_ODDS, base: `come-${number}`, rests: true };
  terms[`dont-come-odds-${number}`] = { number, odds: LAY_ODDS, base: `dont-come-${number}`, against: true };
  terms[`place-${number}`] = {
    number,
    odds: [
      [9, 5],
      [7, 5],
      [7, 6],
    ],
    rests: true,
    staysUp: true,
  };
  terms[`buy-${number}`] = { number, odds: TRUE_ODDS, rests: true, staysUp: true, commission: 'stake' };
  terms[`lay-${number}`] = { number, odds: LAY_ODDS, against: true, commission: 'win' };
  if (number % 2 === 0) terms[`hard-${number}`] = { number, odds: [[7, 1], LOSE, [9, 1]], face: number / 2 };
}

for (const low of FACES) {
  for (const high of FACES.slice(low - 1))
    terms[`hop-${low}-${high}`] = { pays: on([low + high], low === high ? 30 : 15), face: low };
}

/** Every bet, by name. The map has no prototype, so that no text finds anything else in it. */
export const BETS: Readonly<Record<string, Bet>> = Object.setPrototypeOf(
  Object.fromEntries(
    Object.entries(terms).map(([name, rest]) => [name, { name, kind: name.replace(/-\d+/g, ''), ...rest }]),
  ),
  null,
);

/** The number that a bet is racing now, if any. */
export const numberOf = (bet: Bet, point: number | null): number | null =>
  bet.number === 'point' ? point : (bet.number ?? null);

/** 0 for 4 and 10, 1 for 5 and 9, 2 for 6 and 8. */
export const rankOf = (number: number): number => 3 - Math.abs(number - 7);

export const oddsOn = (bet: Bet, number: number): Ratio => bet.odds?.[rankOf(number)] ?? EVEN;
