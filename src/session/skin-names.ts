/** The skins that are fetched. `plain` is built in. */
export const SKINS = ['candy', 'neon', 'paper', 'casino'] as const;

export type SkinName = (typeof SKINS)[number];

export const isFetchedSkin = (name: unknown): name is SkinName => SKINS.includes(name as SkinName);
