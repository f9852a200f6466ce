import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { Events, Props, Tag } from './props.js';

type Camel<Name> = Name extends `${infer Head}-${infer Tail}` ? `${Head}${Capitalize<Camel<Tail>>}` : Name;
type Listeners<T extends Tag> = {
  [Type in keyof Events<T> & string as Camel<`on-${Type}`>]?: (event: Events<T>[Type]) => void;
};
type Emits<T extends Tag> = { [Type in keyof Events<T> & string]: (event: Events<T>[Type]) => void };

/** Vue's template checker reads `$props` and `$emit`, which the elements do not really have. */
type ArcadeTags = {
  [T in Tag]: new () => HTMLElementTagNameMap[T] & {
    $props: HTMLAttributes & PublicProps & Props<T> & Listeners<T>;
    $emit: EmitFn<Emits<T>>;
  };
};

declare module 'vue' {
  interface GlobalComponents extends ArcadeTags {}
}
