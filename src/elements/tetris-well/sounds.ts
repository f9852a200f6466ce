import { melody, type Note } from '../../kit/index.js';
import type { LockCue } from '../../logic/tetris-well/types.js';

export const sounds = {
  shift: [{ pitch: 330, length: 0.03, volume: 0.3 }],
  turn: [{ pitch: 440, glide: 620, length: 0.06, volume: 0.4 }],
  hold: melody(520, [0, -5], 0.04),
  'level-up': melody(784, [0, 5, 12], 0.09),
  flood: melody(220, [0, 1, 0, 1], 0.12, { wave: 'square', volume: 0.3 }),
} satisfies Record<string, Note[]>;

/** A warning that is longer for more lines. */
export const attackSound = (lines: number): Note[] => [
  { pitch: 700, glide: 180, length: 0.12 + 0.04 * Math.min(lines, 8), wave: 'sawtooth', volume: 0.25 },
];

/** A thud that is heavier after a hard drop, then a note for each line, higher as a combo grows. */
export const lockSound = ({ fall, lines, combo, spin, risen }: LockCue): Note[] => [
  { pitch: 150, glide: 50, length: risen ? 0.35 : fall ? 0.16 : 0.07, volume: 1 },
  ...melody(440 + 40 * Math.min(combo, 10), [0, 4, 7, 12, 16].slice(0, lines + Number(spin !== 'none')), 0.06, {
    wave: 'square',
    volume: 0.3,
  }),
];
