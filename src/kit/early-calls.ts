// The methods that a page calls on a game before the loader has defined it.

export const COMMANDS = ['start', 'pause', 'resume', 'reset', 'act', 'load', 'watch', 'practice'] as const;

export type Call = readonly [name: (typeof COMMANDS)[number], values: unknown[], isGesture: boolean];

/** They are kept on the element, since it may be defined by another build. */
const CALLS = Symbol.for('arcade-elements calls');

type Holder = Element & { [CALLS]?: Call[] };

export const earlyCallsOf = (element: Holder): Call[] => (element[CALLS] ??= []);

type Game = HTMLElement & Record<Call[0], (...values: never[]) => void>;

/** Makes those calls, in order. The gesture behind one has passed by now, so a start or a resume takes the focus here. */
export function replayEarlyCalls(game: Game): void {
  for (const [name, values, isGesture] of earlyCallsOf(game).splice(0)) {
    const isPlay = isGesture && (name === 'start' || name === 'resume');
    // The visitor has closed the dialog again.
    if (isPlay && !game.checkVisibility()) continue;
    try {
      game[name](...(values as never[]));
    } catch (error) {
      reportError(error);
    }
    if (isPlay) game.focus({ preventScroll: true });
  }
}
