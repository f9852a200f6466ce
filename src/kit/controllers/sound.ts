import type { Session } from '../../session/session.js';
import type { Extras } from '../extras.js';
import { melody, type Note } from '../notes.js';
import { whileConnected, type Host } from './connection.js';
import type { Presence } from './presence.js';

const ENDINGS = { win: [0, 4, 7, 12, 16], lose: [0, -2, -5, -9], draw: [0, 5, 0], end: [7, 4, 0] };

/** Returns a function that plays notes. There is no audio context until sound is on and the visitor has touched the page. */
export function soundPlayer(
  host: Host,
  session: Session,
  presence: Presence,
  extras: () => Extras | undefined,
): (notes: readonly Note[]) => void {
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

  function play(notes: readonly Note[]): void {
    if (!session.settings.sound || session.muted || !hadGesture || !presence.onScreen || session.game.player === 'bot')
      return;
    const synth = extras();
    for (const note of notes) synth?.sound((context ??= new AudioContext()), note);
  }

  session.onEnd.subscribe(({ outcome }) => play(melody(392, ENDINGS[outcome], 0.11)));
  session.onCount.subscribe((seconds) => play([{ pitch: seconds ? 440 : 880, length: 0.18 }]));
  return play;
}
