/** What a first board leaves for the element that takes its place. */
export interface Handover {
  /** The seed that it drew, where the page gave none. */
  readonly seed: string;
  /** Takes it off the page, and returns what the visitor has done to it meanwhile. */
  remove(): EarlyInput;
}

export interface EarlyInput {
  readonly hadFocus: boolean;
  /** Keys and pointer events in order. A pointer's place is in shares of the board's bounding box. */
  readonly events: readonly (readonly [event: KeyboardEvent | PointerEvent, x: number, y: number])[];
}

/** The element may come from another script or another build, which has its own copy of this module. */
const HANDOVER = Symbol.for('arcade-elements first-board');

type Holder = Element & { [HANDOVER]?: Handover };

export const handoverOf = (element: Holder): Handover | undefined => element[HANDOVER];

export function setHandover(element: Holder, handover: Handover | undefined): void {
  element[HANDOVER] = handover;
}
