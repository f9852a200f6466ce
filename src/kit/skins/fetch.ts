import type { SkinName } from '../../session/skin-names.js';

const FILES = {
  candy: () => import('./looks/candy.js'),
  neon: () => import('./looks/neon.js'),
  paper: () => import('./looks/paper.js'),
  casino: () => import('./looks/casino.js'),
};

/** For the loader and for bundlers. The standalone build puts `fetch-script.ts` in this file's place. */
export const fetchSkin = (name: SkinName): Promise<unknown> => FILES[name]();
