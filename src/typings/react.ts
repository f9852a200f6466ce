import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Handlers, Props, Tag } from './props.js';

type Native<T extends Tag> = DetailedHTMLProps<HTMLAttributes<HTMLElementTagNameMap[T]>, HTMLElementTagNameMap[T]>;
type ArcadeTags = { [T in Tag]: Native<T> & Props<T> & Handlers<T> };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in a namespace
  namespace JSX {
    interface IntrinsicElements extends ArcadeTags {}
  }
}
