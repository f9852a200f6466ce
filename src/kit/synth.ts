import type { Note } from './notes.js';

const MASTER_VOLUME = 0.22;

let noise: AudioBuffer | undefined;

function noiseBuffer({ sampleRate }: AudioContext): AudioBuffer {
  if (!noise) {
    noise = new AudioBuffer({ length: sampleRate / 2, sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 4 - 2),
      0,
    );
  }
  return noise;
}

export function sound(
  context: AudioContext,
  { pitch, length, glide = pitch, delay = 0, wave = 'triangle', volume = 0.7 }: Note,
): void {
  const start = context.currentTime + delay;
  const end = start + length;
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: noiseBuffer(context), loop: true })
      : new OscillatorNode(context, { type: wave });
  const tuned =
    source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context, { type: 'bandpass' }));
  const envelope = new GainNode(context, { gain: 0 });
  (tuned as OscillatorNode | BiquadFilterNode).frequency
    .setValueAtTime(pitch, start)
    .exponentialRampToValueAtTime(glide, end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume * MASTER_VOLUME, start + 0.004)
    .exponentialRampToValueAtTime(0.0001, end);
  tuned.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}
