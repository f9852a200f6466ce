import type { ArcadeElement } from '../kit/element.js';
import type { GameEventMap } from '../kit/events.js';

type Kebab<Name> = Name extends `${infer First}${infer Rest}` ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}` : Name;

/** The tags that the program has imported. */
export type Tag = keyof ArcadeGames & keyof HTMLElementTagNameMap;

type Properties<T extends Tag> = Partial<Omit<HTMLElementTagNameMap[T], Exclude<keyof ArcadeElement, 'messages'>>>;

/** An element's options, by property name and by attribute name. */
export type Props<T extends Tag> = Properties<T> & { [Name in keyof Properties<T> as Kebab<Name>]?: Properties<T>[Name] };

export type Events<T extends Tag> = GameEventMap<ArcadeGames[T]>;

/** Handlers as React and Svelte spell them: `ongame-over`. */
export type Handlers<T extends Tag> = { [Type in keyof Events<T> & string as `on${Type}`]?: (event: Events<T>[Type]) => void };
