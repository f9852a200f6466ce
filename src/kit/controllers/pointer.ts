import { ancestorsOf } from '../ancestors.js';
import type { Cabinet } from '../cabinet.js';
import type { Gesture, Point, Touchpoint } from '../view.js';

/** WebKit has no `currentCSSZoom`. */
const zoomOf = (element: Element): number =>
  (element.currentCSSZoom as number | undefined) ?? ancestorsOf(element).reduce((zoom, node) => zoom * (node instanceof Element ? Number(getComputedStyle(node).zoom) || 1 : 1), 1);

/** Turns the mouse, a pen or the first finger into gestures in the board's own units. */
export class Pointer {
  readonly #cabinet: Cabinet;
  #active?: { id: number; gesture: Gesture };
  /** Whether the latest press belongs to the game. Its `pointerdown` comes before its `touchstart`. */
  #claimed = false;

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  cancel(): void {
    const active = this.#active;
    this.#active = undefined;
    if (!active) return;
    active.gesture.cancel?.();
    this.#cabinet.refresh();
  }

  /** Does what the built-in screen's main button does. A host that has replaced the screen decides for itself. */
  pressMainButton(): void {
    const button = this.#cabinet.find('.main');
    if (button?.offsetParent) button.click();
  }

  readonly onDown = (event: PointerEvent): void => {
    const { director, view, focus } = this.#cabinet;
    // A screen reader's click has no pointer type; the cell takes it.
    if (event.button !== 0 || !event.pointerType || this.#active || !director.session.interactive) return;
    this.#claimed = this.#owns(this.#locate(event));
    if (event.pointerType === 'mouse' || this.#claimed) focus.moveTo();
    const gesture = view.press?.(this.#touchpoint(event));
    if (gesture && director.session.interactive) {
      this.#active = { id: event.pointerId, gesture };
      if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    } else {
      gesture?.cancel?.();
    }
    this.#hover(event);
    this.#cabinet.refresh();
  };

  readonly onMove = (event: PointerEvent): void => {
    if (this.#active?.id === event.pointerId) {
      this.#active.gesture.move?.(this.#touchpoint(event));
      this.#cabinet.loop.repaint();
    }
    this.#hover(event);
  };

  readonly onUp = (event: PointerEvent): void => {
    const active = this.#active;
    if (active?.id !== event.pointerId) return;
    this.#active = undefined;
    active.gesture.release?.(this.#touchpoint(event));
    this.#hover(event);
    this.#cabinet.refresh();
  };

  readonly onCancel = (event: PointerEvent): void => {
    if (this.#active?.id === event.pointerId) this.cancel();
  };

  readonly onLeave = (): void => void this.#cabinet.view.hover?.(null);

  /** `touch-action` cannot vary across a canvas, so each touch is claimed or left to the page as it starts. */
  readonly onTouchStart = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (event.cancelable && this.#claimed && this.#cabinet.director.session.interactive) event.preventDefault();
    },
  };

  #owns(point: Point): boolean {
    const { director, view } = this.#cabinet;
    const { interactive, pace } = director.session;
    return interactive && (pace === 'clock' || (view.draggable?.(point) ?? false));
  }

  #hover(event: PointerEvent): void {
    const { director, view } = this.#cabinet;
    if (event.pointerType === 'touch') return;
    const cursor = view.hover?.(director.session.interactive ? this.#locate(event) : null);
    (event.currentTarget as HTMLElement).style.cursor = cursor ?? '';
  }

  #touchpoint(event: PointerEvent): Touchpoint {
    return { ...this.#locate(event), time: event.timeStamp, touch: event.pointerType === 'touch' };
  }

  /** Measured afresh each time, since the page may have moved or scaled the element. */
  #locate({ target, offsetX, offsetY }: PointerEvent): Point {
    const { width, height } = this.#cabinet.canvas.size;
    const under = target as HTMLElement;
    const board = (this.#cabinet.find('canvas') as HTMLElement).getBoundingClientRect();
    const box = under.getBoundingClientRect();
    // Under CSS `zoom`, WebKit's rectangles and `clientX` are in different units. Offsets mean the same in every browser.
    const zoom = zoomOf(under);
    const x = box.left + (box.width * (offsetX / zoom + under.clientLeft)) / under.offsetWidth;
    const y = box.top + (box.height * (offsetY / zoom + under.clientTop)) / under.offsetHeight;
    return { x: ((x - board.left) / board.width) * width, y: ((y - board.top) / board.height) * height };
  }
}
