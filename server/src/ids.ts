import { randomUUID } from 'node:crypto';

const TIME_DIGITS = 12;

export const randomHex = (): string => randomUUID().replaceAll('-', '');

/** Sorts after every id made before `time`, and before all the others. */
export const idPrefix = (time: number): string => time.toString(16).padStart(TIME_DIGITS, '0');

/** For tickets and scores. Ids sort by the time at which they were made, and cannot be guessed. */
export const newId = (time: number): string => idPrefix(time) + randomHex();

export const isId = (value: unknown): value is string => typeof value === 'string' && /^[\da-f]{44}$/.test(value);

export const timeOf = (id: string): number => parseInt(id.slice(0, TIME_DIGITS), 16);
