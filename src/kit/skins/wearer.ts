import type { ReactiveController } from 'lit';
import { isFetchedSkin } from '../../session/skin-names.js';
import { whileConnected, type Host } from '../controllers/connection.js';
import { sheetFor } from '../styles-in-document.js';
import { skins, type Skin } from './registry.js';

/** Keeps a game or a widget in the skin that is asked for. Until that has arrived, the last one stays on. */
export class SkinWearer implements ReactiveController {
  skin?: Skin;
  /** Nothing has been worn yet, and a skin is on its way. */
  isAwaited = true;
  readonly #host: Host;
  readonly #wanted: () => unknown;
  readonly #onChange?: () => void;
  readonly #worn = new WeakMap<ShadowRoot, CSSStyleSheet | undefined>();

  constructor(host: Host, wanted: () => unknown, onChange?: () => void) {
    (this.#host = host).addController(this);
    this.#wanted = wanted;
    this.#onChange = onChange;
    whileConnected(host, (listen) => {
      listen(skins, 'change', () => host.requestUpdate());
      host.requestUpdate();
    });
  }

  hostUpdate(): void {
    const name = this.#wanted();
    const skin = skins.byName.get(name);
    if (!skin && isFetchedSkin(name)) return;
    this.isAwaited = false;
    if (skin === this.skin) return;
    this.skin = skin;
    this.#onChange?.();
  }

  hostUpdated(): void {
    this.dress(this.#host.shadowRoot as ShadowRoot);
  }

  /** The skin's sheet comes last, so that it outranks the others. */
  dress(root: ShadowRoot): void {
    const worn = this.#worn.get(root);
    const sheet = this.skin && sheetFor(root, this.skin);
    if (sheet ? sheet === root.adoptedStyleSheets.at(-1) : !worn) return;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets.filter((each) => each !== worn), ...(sheet ? [sheet] : [])];
    this.#worn.set(root, sheet);
  }
}
