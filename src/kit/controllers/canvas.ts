import type { ReactiveController } from 'lit';
import type { Size } from '../geometry.js';
import type { Ref } from '../ref.js';
import { Sprites, type Draw } from '../sprites.js';
import { waitForSlice } from '../time-slice.js';
import { whileConnected, windowOf, type Host } from './connection.js';
import { isWithinScreens } from './presence.js';

export interface Picture {
  /** In the picture's own units. */
  size(): Size;
  /** Whether cached drawings are out of date, as after a change of theme. Asked before each paint. */
  isStale(): boolean;
  /** From the bottom up. */
  readonly layers: readonly Draw[];
}

/** A board this near is painted once ahead of time, so that scrolling to it shows no blank. */
const NEAR_SCREENS = 5;

/** Keeps the canvas at one device pixel to the pixel. */
export class Canvas implements ReactiveController {
  readonly element: Ref<HTMLCanvasElement> = {};
  readonly sprites = new Sprites();
  /** The next paint replaces a board that the visitor can see, and so cannot be put off. */
  paintsAtOnce = false;
  readonly #host: Host;
  readonly #picture: Picture;
  readonly #refresh: () => void;
  #observer?: ResizeObserver;
  #pixels: Size = { width: 0, height: 0 };

  constructor(host: Host, picture: Picture, refresh: () => void) {
    (this.#host = host).addController(this);
    this.#picture = picture;
    this.#refresh = refresh;
    whileConnected(host, (listen, window) => {
      const observe = () => {
        listen(window.matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`), 'change', observe, { once: true });
        this.#observe();
      };
      observe();
      listen(window, 'beforeprint', () => isWithinScreens(host, 0) || this.#paintAhead());
    });
  }

  get size(): Size {
    return this.#picture.size();
  }

  hostUpdated(): void {
    if (!this.#observer && this.#host.isConnected) this.#observe();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
    // A paint that was put off must find nothing to do, since the theme cannot be read outside the document.
    this.#pixels = { width: 0, height: 0 };
  }

  readonly redrawAll = (): void => {
    this.sprites.clear();
    this.#refresh();
  };

  paint(): void {
    const { sprites } = this;
    const canvas = sprites.context?.canvas;
    const { width, height } = this.#pixels;
    if (!canvas || width === 0 || height === 0) return;
    const scale = width / this.size.width;
    if (scale !== sprites.scale || canvas.width !== width || canvas.height !== height) {
      // A paint at a new size draws every sprite again, which is the costly kind.
      // But putting it off shows a blank board for a frame.
      const slice = waitForSlice({ urgent: true });
      if (slice && !this.paintsAtOnce) return void slice.then(() => this.paint());
      this.paintsAtOnce = false;
      Object.assign(canvas, { width, height });
      sprites.scale = scale;
      sprites.clear();
    }
    if (this.#picture.isStale()) sprites.clear();
    sprites.paint(this.#picture.layers);
  }

  /** Paints a board that is off screen. */
  #paintAhead(): void {
    this.paintsAtOnce = true;
    this.paint();
  }

  #observe(): void {
    const canvas = this.element.value;
    if (!canvas) return;
    this.sprites.context = canvas.getContext('2d');
    this.#observer?.disconnect();
    this.#observer = new (windowOf(canvas).ResizeObserver)(([entry]) => this.#resize(entry));
    this.#observer.observe(canvas);
  }

  #resize({ target, contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    // Only the browser knows which way a fractional edge was rounded.
    // But Safari does not say, and emulated screens say wrong.
    const [snapped] = (devicePixelContentBoxSize as readonly ResizeObserverSize[] | undefined) ?? [];
    const { devicePixelRatio } = windowOf(target);
    const pixels = (length: number, exact = NaN) =>
      Math.abs(exact - length * devicePixelRatio) < 1 ? exact : Math.round(length * devicePixelRatio);
    this.#pixels = {
      width: pixels(contentRect.width, snapped?.inlineSize),
      height: pixels(contentRect.height, snapped?.blockSize),
    };
    if (isWithinScreens(target, 0)) this.paint();
    // A first paint is costly enough for a task of its own.
    else if (isWithinScreens(target, NEAR_SCREENS)) setTimeout(() => this.#paintAhead());
  }
}
