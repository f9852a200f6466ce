// It uses no Lit, so that the first board can share it.
import type { Box } from '../geometry.js';
import { pageWide } from '../page-wide.js';

export interface Skin {
  /** Sets the `--_skin-*` properties, which the theme and the games' colours fall back on, and restyles the parts. */
  readonly cssText: string;
  /** Draws its material over a board's ground. `unit` is a 24th of the ground's longer side. */
  texture(context: CanvasRenderingContext2D, box: Box, unit: number): void;
}

/** The skins that have arrived, for every script on the page. It fires `change` when one is added. */
export const skins = pageWide('skins', Object.assign(new EventTarget(), { byName: new Map<unknown, Skin>() }));

export function addSkin(name: string, skin: Skin): void {
  skins.byName.set(name, skin);
  skins.dispatchEvent(new Event('change'));
}
