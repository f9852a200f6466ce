import type { LitElement } from 'lit';
import { Announcer } from './controllers/announcer.js';
import { Canvas } from './controllers/canvas.js';
import { Emitter } from './controllers/emitter.js';
import { Focus } from './controllers/focus.js';
import { Images } from './controllers/images.js';
import { Keys } from './controllers/keys.js';
import { Locale } from './controllers/locale.js';
import { Loop } from './controllers/loop.js';
import { Palette } from './controllers/palette.js';
import { Pointer } from './controllers/pointer.js';
import { Presence } from './controllers/presence.js';
import { Settings } from './controllers/settings.js';
import { Sound } from './controllers/sound.js';
import { Storage } from './controllers/storage.js';
import { Director } from './play/director.js';
import { Timeline } from './play/timeline.js';
import { createStage, type Stage } from './stage.js';
import type { Definition, ElementTypes, View } from './view.js';

/** The inside of one element: its controllers and its view, wired together out of the host page's sight. */
export class Cabinet {
  readonly settings = new Settings(this);
  readonly emitter = new Emitter(this);
  readonly locale = new Locale(this);
  readonly presence = new Presence(this);
  readonly palette = new Palette(this);
  readonly canvas = new Canvas(this);
  readonly images = new Images(this);
  readonly loop = new Loop(this);
  readonly keys = new Keys(this);
  readonly pointer = new Pointer(this);
  readonly focus = new Focus(this);
  readonly sound = new Sound(this);
  readonly storage = new Storage(this);
  readonly announcer = new Announcer(this);
  readonly timeline = new Timeline(this);
  readonly director = new Director(this);
  readonly stage: Stage = createStage(this);
  readonly #states: CustomStateSet;
  #view?: View;
  #connection?: AbortController;

  constructor(
    readonly host: LitElement,
    readonly definition: Definition<ElementTypes>,
  ) {
    this.#states = host.attachInternals().states;
    for (const controller of [this.emitter, this.locale, this.presence, this.canvas, this.focus, this.sound, this.storage]) {
      host.addController(controller);
    }
    host.addController(this);
  }

  get view(): View {
    return (this.#view ??= this.definition.createView(this.stage));
  }

  /** Listens for as long as the element stays in the document. */
  listen(target: EventTarget, type: string, listener: (event: Event) => void, options?: AddEventListenerOptions): void {
    this.#connection ??= new AbortController();
    target.addEventListener(type, listener, { ...options, signal: this.#connection.signal });
  }

  find<Found extends HTMLElement>(selector: string): Found | null {
    return this.host.shadowRoot?.querySelector<Found>(selector) ?? null;
  }

  refresh(): void {
    this.host.requestUpdate();
    this.loop.repaint();
  }

  /** Brings everything that follows the game up to date. */
  changed(): void {
    const { session } = this.director;
    const states = session.states;
    for (const state of this.#states) if (!states.includes(state)) this.#states.delete(state);
    for (const state of states) this.#states.add(state);
    if (!session.interactive) this.letGo();
    this.view.sync?.();
    this.refresh();
  }

  letGo(): void {
    this.keys.releaseAll();
    this.pointer.cancel();
  }

  hostConnected(): void {
    if (this.#view) this.changed();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    if (!this.#view) return;
    this.letGo();
    this.timeline.skip();
    this.changed();
    // An element that is only being moved is back in the document by then.
    queueMicrotask(() => this.host.isConnected || this.director.lookAway('offscreen'));
  }
}
