import type { HTMLAttributes } from 'svelte/elements';
import type { Handlers, Props, Tag } from './props.js';

type ArcadeTags = { [T in Tag]: HTMLAttributes<HTMLElementTagNameMap[T]> & Props<T> & Handlers<T> };

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends ArcadeTags {}
}
