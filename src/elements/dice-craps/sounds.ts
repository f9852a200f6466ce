import { melody, type Note } from '../../kit/index.js';

export const RATTLE: Note[] = [0, 0.12, 0.17, 0.38, 0.45, 0.6, 0.68].map((delay) => ({
  wave: 'noise',
  pitch: 1800 - delay * 1200,
  length: 0.06,
  delay,
  volume: 1 - delay,
}));
export const CLINK = melody(2400, [0, 3], 0.025, { volume: 0.35 });
export const PAID = melody(660, [0, 4, 7, 12], 0.06);
export const SWEPT = melody(220, [0, -3], 0.1);
