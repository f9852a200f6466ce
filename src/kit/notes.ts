/** One plucked tone or burst of noise. Times are in seconds. */
export interface Note {
  /** In hertz; for noise, the middle of its band. */
  readonly pitch: number;
  readonly length: number;
  /** The pitch that it slides to. */
  readonly glide?: number;
  readonly delay?: number;
  readonly wave?: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** From 0 to 1. */
  readonly volume?: number;
}

/** Notes one after another, each so many semitones above `root`. */
export const melody = (root: number, semitones: readonly number[], step: number, voice: Partial<Note> = {}): Note[] =>
  semitones.map((semitone, index) => ({
    pitch: root * 2 ** (semitone / 12),
    length: step * 2.5,
    delay: index * step,
    ...voice,
  }));
