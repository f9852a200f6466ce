import type { ArcadeElement } from '../kit/element.js';
import type { GameEventMap } from '../kit/events.js';
import type {} from '../kit/widget/widget.js';

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Name;

/** The tags that the program has imported. */
export type Tag = (keyof ArcadeGames | keyof ArcadeWidgets) & keyof HTMLElementTagNameMap;

/** A level takes the attributes of whichever game it is for. */
type Properties<T extends Tag> = T extends 'arcade-level'
  ? Record<string, unknown>
  : Partial<Omit<HTMLElementTagNameMap[T], Exclude<keyof ArcadeElement, 'messages' | 'dealer'>>>;

/** An element's options, by property name and by attribute name. */
export type Props<T extends Tag> = Properties<T> & {
  [Name in keyof Properties<T> as Kebab<Name>]?: Properties<T>[Name];
};

export type Events<T extends Tag> = T extends keyof ArcadeGames
  ? GameEventMap<ArcadeGames[T]>
  : ArcadeWidgets[T & keyof ArcadeWidgets];

/** Handlers as React and Svelte spell them: `ongame-over`. */
export type Handlers<T extends Tag> = {
  [Type in keyof Events<T> & string as `on${Type}`]?: (event: Events<T>[Type]) => void;
};
