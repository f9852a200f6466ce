import type { Outcome, Result } from './rules.js';

/** As much of a result as decides who won. */
export interface Standing {
  readonly outcome: Outcome;
  readonly measure: { readonly name: string; readonly value: number } | null;
}

const OUTCOMES = { lose: 0, end: 1, draw: 1, win: 2 };

/** Above 0 where a result is better than the other. A measure beats none; where neither has one, the outcomes decide. */
export const leadOf = ({ measure, outcome }: Result, other: Standing): number =>
  measure && other.measure
    ? (measure.value - other.measure.value) * (measure.lowerIsBetter ? -1 : 1)
    : Number(!!measure) - Number(!!other.measure) || OUTCOMES[outcome] - OUTCOMES[other.outcome];
