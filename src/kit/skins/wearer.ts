import type { ReactiveController } from 'lit';
import { isFetchedSkin } from '../../session/skin-names.js';
import { whileConnected, type Host } from '../controllers/connection.js';
import { sheetFor } from '../styles-in-document.js';
import { skins, type Skin } from './registry.js';

/** Keeps a game or a widget in the skin that is asked for. Until that has arrived, the last one stays on. */
export class SkinWearer implements ReactiveController {
  skin?: Skin;
  readonly #host: Host;
  readonly #onChange: () => void;
  readonly #sheets = new WeakMap<ShadowRoot, CSSStyleSheet | undefined>();
  #wanted: unknown;
  #worn: unknown;

  constructor(host: Host, onChange: () => void) {
    (this.#host = host).addController(this);
    this.#onChange = onChange;
    const retry = () => this.wear(this.#wanted);
    whileConnected(host, (listen) => {
      listen(skins, 'change', retry);
      retry();
    });
  }

  /** Its first look is a skin that is still on its way. */
  get isAwaited(): boolean {
    return this.#worn === undefined && this.#wanted !== undefined;
  }

  wear(name: unknown): void {
    this.#wanted = name;
    const skin = skins.byName.get(name);
    if (!skin && isFetchedSkin(name)) return;
    this.#worn = name;
    if (skin === this.skin) return;
    this.skin = skin;
    this.#onChange();
  }

  hostUpdated(): void {
    this.dress(this.#host.shadowRoot as ShadowRoot);
  }

  /** The skin's sheet comes last, so that it outranks the others. */
  dress(root: ShadowRoot): void {
    const last = this.#sheets.get(root);
    const sheet = this.skin && sheetFor(root, this.skin);
    if (sheet ? sheet === root.adoptedStyleSheets.at(-1) : !last) return;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets.filter((each) => each !== last), ...(sheet ? [sheet] : [])];
    this.#sheets.set(root, sheet);
  }
}
