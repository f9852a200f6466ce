import { melody, type Note } from '../../kit/index.js';

export const selectSound: Note[] = [{ pitch: 880, length: 0.06, volume: 0.4 }];
export const swapSound: Note[] = [{ pitch: 330, glide: 520, length: 0.1 }];
export const refusalSound = melody(220, [0, -3], 0.08);
export const warningSound: Note[] = [{ pitch: 990, length: 0.08, wave: 'square', volume: 0.25 }];
export const blastSound: Note[] = [{ pitch: 1800, glide: 120, length: 0.5, wave: 'noise' }];
export const crackSound: Note[] = [{ pitch: 3200, glide: 900, length: 0.12, wave: 'noise', volume: 0.6 }];
export const collectSound = melody(659, [0, 5, 9, 12], 0.06);
export const shuffleSound = melody(440, [7, 0, 9, 2, 12], 0.05);
export const deliverySound = melody(523, [0, 4, 7, 12, 7, 12, 16, 19, 24], 0.07);

/** In semitones. Its notes all agree, since a cascade that is not animated sounds its waves together. */
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19];

/** A chime that climbs the scale with each wave. */
export const clearSound = (cascade: number): Note[] =>
  melody(523 * 2 ** ((PENTATONIC[cascade - 1] ?? 21) / 12), [0, 7, 12], 0.04, { wave: 'sine', length: 0.3 });

/** A fanfare under the chime, which is longer, higher and louder with each rank of praise. */
export const praiseSound = (rank: number): Note[] =>
  melody(262, [0, 7, 12, 16, 19, 24, 28].slice(0, rank + 2), 0.055, {
    length: 0.2 + 0.08 * rank,
    volume: 0.2 + 0.1 * rank,
  });
