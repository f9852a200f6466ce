import { melody, type Note } from '../../kit/index.js';

export const pickUp: Note[] = [{ pitch: 1800, length: 0.03, wave: 'noise', volume: 0.4 }];

/** A stone set down on wood, `delay` seconds from now. */
export const knock = (delay: number): Note[] => [
  { pitch: 2400, length: 0.04, wave: 'noise', delay },
  { pitch: 240, glide: 150, length: 0.09, delay },
];

/** A plucked pentatonic run, longer for a lift. */
export const capture = (pieces: number): Note[] =>
  melody(587, [0, 5, 7].slice(0, pieces + 1), 0.08, { wave: 'triangle' });
