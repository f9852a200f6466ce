import type { ReactiveController } from 'lit';
import type { Box, Size } from '../geometry.js';
import type { Ref } from '../ref.js';
import { waitForSlice } from '../time-slice.js';
import { whileConnected, windowOf, type Host } from './connection.js';
import { isWithinScreens } from './presence.js';

export type Draw = (context: CanvasRenderingContext2D) => void;

export interface Picture {
  /** In the picture's own units. */
  size(): Size;
  /** Whether cached drawings are out of date, as after a change of theme. Asked before each paint. */
  isStale(): boolean;
  /** From the bottom up. */
  readonly layers: readonly Draw[];
}

/** A board this near is painted once ahead of time, so that scrolling to it or printing it shows no blank. */
const NEAR_SCREENS = 5;

/** Keeps the canvas at one device pixel to the pixel, and caches drawings at that resolution. */
export class Canvas implements ReactiveController {
  readonly element: Ref<HTMLCanvasElement> = {};
  scale = 1;
  readonly #host: Host;
  readonly #picture: Picture;
  readonly #refresh: () => void;
  readonly #sprites = new Map<string, HTMLCanvasElement>();
  #observer?: ResizeObserver;
  #context?: CanvasRenderingContext2D | null;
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
    this.#sprites.clear();
    this.#refresh();
  };

  sprite(key: string, { width, height }: Size, draw: Draw): HTMLCanvasElement {
    const id = `${key} ${width} ${height}`;
    let sprite = this.#sprites.get(id);
    if (sprite) return sprite;
    sprite = this.#host.ownerDocument.createElement('canvas');
    sprite.width = Math.max(1, Math.ceil(width * this.scale));
    sprite.height = Math.max(1, Math.ceil(height * this.scale));
    const context = sprite.getContext('2d');
    context?.scale(sprite.width / width, sprite.height / height);
    if (context) draw(context);
    this.#sprites.set(id, sprite);
    return sprite;
  }

  stamp(key: string, box: Box, draw: Draw): void {
    const { scale } = this;
    const sprite = this.sprite(key, box, draw);
    const snap = (place: number) => Math.round(place * scale) / scale;
    this.#context?.drawImage(sprite, snap(box.x), snap(box.y), sprite.width / scale, sprite.height / scale);
  }

  paint(): void {
    const context = this.#context;
    const { width, height } = this.#pixels;
    if (!context || width === 0 || height === 0) return;
    const scale = width / this.size.width;
    const { canvas } = context;
    if (scale !== this.scale || canvas.width !== width || canvas.height !== height) {
      // A paint at a new size draws every sprite again, which is the costly kind.
      // But putting it off shows a blank board for a frame.
      const slice = waitForSlice({ urgent: true });
      if (slice) return void slice.then(() => this.paint());
      Object.assign(canvas, { width, height });
      this.scale = scale;
      this.#sprites.clear();
    }
    if (this.#picture.isStale()) this.#sprites.clear();
    context.clearRect(0, 0, width, height);
    for (const draw of this.#picture.layers) {
      context.save();
      context.scale(scale, scale);
      draw(context);
      context.restore();
    }
  }

  #observe(): void {
    const canvas = this.element.value;
    if (!canvas) return;
    this.#context = canvas.getContext('2d');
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
    if (isWithinScreens(target, NEAR_SCREENS)) this.paint();
  }
}
