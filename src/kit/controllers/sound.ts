import type { Outcome } from '../../logic/core/rules.js';
import { melody, type Note } from '../notes.js';
import type { Part } from '../parts/part.js';
import type * as Synth from '../synth.js';
import { whileConnected, type Host } from './connection.js';

const ENDINGS = { win: [0, 4, 7, 12, 16], lose: [0, -2, -5, -9], draw: [0, 5, 0], end: [7, 4, 0] };

export const endNotes = (outcome: Outcome): Note[] => melody(392, ENDINGS[outcome], 0.11);

export const countdownNotes = (seconds: number): Note[] => [{ pitch: seconds ? 440 : 880, length: 0.18 }];

interface Needs {
  readonly synth: Part<typeof Synth>;
  /** The page has asked for sound. */
  isOn(): boolean;
  /** The visitor would want to hear it now. */
  isHeard(): boolean;
}

/** Returns a function that plays notes. There is no audio context until sound is on and the visitor has touched the page. */
export function soundPlayer(host: Host, { synth, isOn, isHeard }: Needs): (notes: readonly Note[]) => void {
  let context: AudioContext | undefined;
  let hadGesture = false;

  whileConnected(host, (listen) => {
    const onGesture = ({ isTrusted }: Event) => {
      hadGesture ||= isTrusted;
      // Safari lets a context start only inside a gesture. After a call on iOS its state is `interrupted`.
      if (context && context.state !== 'running') void context.resume();
    };
    for (const type of ['keydown', 'mousedown', 'pointerup'])
      listen(host.ownerDocument, type, onGesture, { capture: true });
    return () => {
      void context?.close();
      context = undefined;
    };
  });

  // Fetched ahead, so that the first sound is not missed.
  host.addController({ hostUpdated: () => isOn() && synth.get() });

  return (notes) => {
    if (!isOn() || !hadGesture || !isHeard()) return;
    for (const note of notes) synth.get()?.sound((context ??= new AudioContext()), note);
  };
}
