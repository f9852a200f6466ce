import { melody, type Note } from '../../kit/controllers/sound.js';
import type { LockCue } from '../../logic/tetris-well/types.js';

export const sounds = {
  shift: [{ pitch: 330, length: 0.03, volume: 0.3 }],
  turn: [{ pitch: 440, glide: 620, length: 0.06, volume: 0.4 }],
  hold: melody(520, [0, -5], 0.04),
  'level-up': melody(784, [0, 5, 12], 0.09),
} satisfies Record<string, Note[]>;

/** A thud that is heavier after a hard drop, then a note for each line, higher as a combo grows. */
export const lockSound = ({ fall, lines, combo, spin }: LockCue): Note[] => [
  { pitch: 150, glide: 50, length: fall ? 0.16 : 0.07, volume: 1 },
  ...melody(440 + 40 * Math.min(combo, 10), [0, 4, 7, 12, 16].slice(0, lines + Number(spin !== 'none')), 0.06, { wave: 'square', volume: 0.3 }),
];
