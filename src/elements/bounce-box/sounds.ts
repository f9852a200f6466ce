import { melody, type Note } from '../../kit/index.js';

/** `force` runs from 0 to 1. */
export const bounceSound = (force: number): Note[] => [
  { pitch: 240 + 160 * force, glide: 130, length: 0.09, volume: 0.2 + 0.7 * force },
];

/** The note climbs through each ten kicks. */
export const kickSound = (kicks: number): Note[] => [
  { pitch: 170, glide: 60, length: 0.12 },
  { pitch: 900, length: 0.04, wave: 'noise', volume: 0.5 },
  ...melody(440, [(kicks - 1) % 10], 0.05, { volume: 0.3 }),
];

export const missSound: Note[] = [{ pitch: 1400, glide: 500, length: 0.1, wave: 'noise', volume: 0.25 }];

export const whistle = melody(2100, [0, 1, 0, 1], 0.05, { volume: 0.25 });
