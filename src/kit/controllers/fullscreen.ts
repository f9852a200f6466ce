import type { Channel } from '../../session/channel.js';
import type { Ref } from '../ref.js';
import { whileConnected, type Host } from './connection.js';

/** Lets the frame fill the screen or, where the browser will not have that, as on iPhones, the viewport. */
export class Fullscreen {
  /** While it is on, the height that holds the element's place in the page. */
  placeHeight?: number;
  readonly #frame: Ref;
  readonly #onChange: () => void;
  /** The frame is back in the page. */
  readonly #onLeave: Channel;

  constructor(host: Host, frame: Ref, onChange: () => void, onLeave: Channel) {
    this.#frame = frame;
    this.#onChange = onChange;
    this.#onLeave = onLeave;
    whileConnected(host, (listen) => {
      listen(host.ownerDocument, 'fullscreenchange', () => frame.value?.matches(':fullscreen') || this.leave());
      return () => this.leave();
    });
  }

  get isOn(): boolean {
    return this.placeHeight !== undefined;
  }

  async enter(): Promise<void> {
    const frame = this.#frame.value as HTMLElement;
    this.placeHeight = frame.offsetHeight;
    this.#onChange();
    try {
      await frame.requestFullscreen();
    } catch {
      if (!this.isOn) return;
      // The top layer is above every ancestor's transform, clip and stacking order.
      frame.popover = 'manual';
      frame.showPopover();
    }
  }

  /** Returns whether it was on. */
  leave(): boolean {
    const frame = this.#frame.value;
    if (!frame || !this.isOn) return false;
    // The browser takes a moment, and its `fullscreenchange` then leads here again.
    if (frame.matches(':fullscreen')) void frame.ownerDocument.exitFullscreen();
    else this.#putBack(frame);
    return true;
  }

  #putBack(frame: HTMLElement): void {
    frame.popover = null;
    this.placeHeight = undefined;
    this.#onChange();
    this.#onLeave.publish();
  }
}
