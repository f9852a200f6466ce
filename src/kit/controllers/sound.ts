import type { ReactiveController } from 'lit';
import type { Outcome } from '../../logic/core/rules.js';
import type { Cabinet } from '../cabinet.js';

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

const MASTER_VOLUME = 0.22;

/** Notes one after another, each so many semitones above `root`. */
export const melody = (root: number, semitones: readonly number[], step: number, voice: Partial<Note> = {}): Note[] =>
  semitones.map((semitone, index) => ({ pitch: root * 2 ** (semitone / 12), length: step * 2.5, delay: index * step, ...voice }));

export const endingNotes = (outcome: Outcome): Note[] =>
  melody(392, { win: [0, 4, 7, 12, 16], lose: [0, -2, -5, -9], draw: [0, 5, 0], end: [7, 4, 0] }[outcome], 0.11);

/** Synthesises effects. There is no audio context until sound is on and the visitor has touched the page. */
export class Sound implements ReactiveController {
  muted = false;
  readonly #cabinet: Cabinet;
  #context?: AudioContext;
  #noise?: AudioBuffer;
  #hadGesture = false;

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  hostConnected(): void {
    const onGesture = ({ isTrusted }: Event) => {
      this.#hadGesture ||= isTrusted;
      // Safari lets a context start only inside a gesture.
      if (this.#context?.state === 'suspended') void this.#context.resume();
    };
    for (const type of ['keydown', 'mousedown', 'pointerup']) this.#cabinet.listen(document, type, onGesture, { capture: true });
  }

  hostDisconnected(): void {
    void this.#context?.close();
    this.#context = undefined;
  }

  toggleMute(): void {
    this.muted = !this.muted;
    this.#cabinet.storage.saveMuted(this.muted);
    this.#cabinet.refresh();
  }

  play(notes: readonly Note[]): void {
    const { settings, director, presence } = this.#cabinet;
    if (!settings.values.sound || this.muted || !this.#hadGesture || !presence.onScreen || director.session.mode === 'autoplay') return;
    const context = (this.#context ??= new AudioContext());
    for (const { pitch, length, glide = pitch, delay = 0, wave = 'triangle', volume = 0.7 } of notes) {
      const start = context.currentTime + delay;
      const end = start + length;
      const source = wave === 'noise' ? new AudioBufferSourceNode(context, { buffer: this.#noiseBuffer(context), loop: true }) : new OscillatorNode(context, { type: wave });
      const tuned = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context, { type: 'bandpass' }));
      const envelope = new GainNode(context, { gain: 0 });
      (tuned as OscillatorNode | BiquadFilterNode).frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(glide, end);
      envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume * MASTER_VOLUME, start + 0.004).exponentialRampToValueAtTime(0.0001, end);
      tuned.connect(envelope).connect(context.destination);
      source.start(start);
      source.stop(end);
    }
  }

  #noiseBuffer({ sampleRate }: AudioContext): AudioBuffer {
    if (!this.#noise) {
      this.#noise = new AudioBuffer({ length: sampleRate / 2, sampleRate });
      this.#noise.copyToChannel(Float32Array.from({ length: this.#noise.length }, () => Math.random() * 4 - 2), 0);
    }
    return this.#noise;
  }
}
