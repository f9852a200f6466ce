import type { Game } from '../../session/game.js';
import { ancestorsOf } from '../ancestors.js';
import type { Point } from '../geometry.js';
import { isSimulated } from '../simulated.js';
import type { Gesture, Touchpoint, View } from '../view.js';
import type { Canvas } from './canvas.js';
import type { Focus } from './focus.js';

interface Needs {
  game(): Game;
  view(): Pick<View, 'press' | 'draggable' | 'hover'>;
  readonly canvas: Pick<Canvas, 'size' | 'element'>;
  readonly focus: Pick<Focus, 'moveTo'>;
  refresh(): void;
  repaint(): void;
}

/** A press that strays no further than this, in CSS pixels, is a tap where it began. */
const TAP_SLOP = 12;

/** WebKit has no `currentCSSZoom`. */
const zoomOf = (element: Element): number =>
  (element.currentCSSZoom as number | undefined) ??
  ancestorsOf(element).reduce(
    (zoom, node) =>
      zoom * (node.nodeType === Node.ELEMENT_NODE ? Number(getComputedStyle(node as Element).zoom) || 1 : 1),
    1,
  );

/**
 * An event's place in the board's units. Its offsets are in its target's own frame, however the page has turned,
 * skewed or scaled that. The target is the board's surface, or lies in it.
 */
function locate(event: PointerEvent, { size, element }: Needs['canvas']): Touchpoint {
  const surface = element.value?.parentElement as HTMLElement;
  const target = event.target as HTMLElement;
  const zoom = zoomOf(target);
  let [x, y] = [event.offsetX / zoom, event.offsetY / zoom];
  for (let node = target; node && node !== surface; node = node.offsetParent as HTMLElement) {
    x += node.offsetLeft + node.clientLeft;
    y += node.offsetTop + node.clientTop;
  }
  return {
    x: (x / surface.offsetWidth) * size.width,
    y: (y / surface.offsetHeight) * size.height,
    time: event.timeStamp,
    touch: event.pointerType === 'touch',
  };
}

/** Handlers that turn the mouse, a pen or the first finger into gestures in the board's own units. */
export function pointerHandlers({ game, view, canvas, focus, refresh, repaint }: Needs) {
  /** `start` lasts until the press has strayed. */
  let active: { id: number; gesture: Gesture; start?: [PointerEvent, Touchpoint] } | undefined;
  /** Whether the latest press belongs to the game. Its `pointerdown` comes before its `touchstart`. */
  let isClaimed = false;
  let place: Point | null = null;
  const placeInPlay = () => (game().interactive ? place : null);

  /** The mouse or the first finger is here now, or with null has gone. */
  function follow(event: PointerEvent, point: Point | null = locate(event, canvas)): void {
    const isMouse = event.pointerType !== 'touch';
    if (isMouse || event.isPrimary) place = point;
    const cursor = isMouse && view().hover?.(placeInPlay());
    (event.currentTarget as HTMLElement).style.cursor = typeof cursor === 'string' ? cursor : '';
    if (game().interactive) repaint();
  }

  /** Where the press began, for as long as it may still be a tap. */
  function tapPlace({ clientX, clientY, timeStamp }: PointerEvent): Touchpoint | undefined {
    if (!active?.start) return undefined;
    const [first, point] = active.start;
    if (Math.hypot(clientX - first.clientX, clientY - first.clientY) <= TAP_SLOP) return { ...point, time: timeStamp };
    return (active.start = undefined);
  }

  /** Ends the gesture of that pointer, or any. Returns whether there was one. */
  function cancel(event?: PointerEvent): boolean {
    const gesture = active?.gesture;
    if (!gesture || (event && event.pointerId !== active?.id)) return false;
    active = undefined;
    gesture.cancel?.();
    refresh();
    return true;
  }

  return {
    cancel,
    place: placeInPlay,
    /** For the whole window's moves, in a game that is steered: a hand that slips off the board still steers. */
    roam(event: PointerEvent): void {
      const board = canvas.element.value;
      if (!board || event.pointerType === 'touch' || !game().interactive) return;
      if (event.composedPath().includes(board.parentNode as Node)) return;
      // Only an event on the board has its offsets there.
      board.addEventListener('roam', (copy) => (place = locate(copy as PointerEvent, canvas)), { once: true });
      board.dispatchEvent(
        new PointerEvent('roam', { clientX: event.clientX, clientY: event.clientY, view: event.view }),
      );
    },
    down(event: PointerEvent): void {
      // A screen reader's press has no place on the board, so the cell takes its click.
      if (event.button !== 0 || isSimulated(event) || active || !game().interactive) return;
      const point = locate(event, canvas);
      isClaimed = game().isTimed || (view().draggable?.(point) ?? false);
      if (event.pointerType === 'mouse' || isClaimed) focus.moveTo();
      const gesture = view().press?.(point);
      if (gesture && game().interactive) {
        active = { id: event.pointerId, gesture, start: [event, point] };
        if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
      } else {
        gesture?.cancel?.();
      }
      follow(event);
      refresh();
    },
    move(event: PointerEvent): void {
      const point = locate(event, canvas);
      if (active?.id === event.pointerId && !tapPlace(event)) active.gesture.move?.(point);
      follow(event, point);
    },
    up(event: PointerEvent): void {
      if (active?.id !== event.pointerId) return;
      const { gesture } = active;
      const point = tapPlace(event) ?? locate(event, canvas);
      active = undefined;
      gesture.release?.(point);
      follow(event);
      refresh();
    },
    leave: (event: PointerEvent): void => follow(event, null),
    /** `touch-action` cannot vary across a canvas, so each touch is claimed or left to the page as it starts. */
    touchStart: {
      passive: false,
      handleEvent(event: TouchEvent): void {
        if (event.cancelable && isClaimed && game().interactive) event.preventDefault();
      },
    },
  };
}
