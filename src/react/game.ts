import {
  createElement,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type JSX,
  type ReactElement,
  type Ref,
} from 'react';
import { camelCase, kebabCase } from '../logic/core/options.js';
import type { Tag } from '../typings/props.js';
import '../typings/react.js';

type Loose = Record<string, unknown>;

export type ArcadeGameProps<T extends Tag> = { as: T } & JSX.IntrinsicElements[T];

/**
 * A game's tag for pages that are rendered on a server. React 19 gives a hydrated custom element neither its listeners
 * nor its properties, so this does. Text and numbers also go into the markup, so that the right game shows at once.
 */
export function ArcadeGame<T extends Tag>({ as, ref, ...props }: ArcadeGameProps<T>): ReactElement {
  const definition = customElements.get(as) as { observedAttributes: string[] } | undefined;
  if (!definition) throw new Error(`<ArcadeGame as="${as}">: import arcade-elements/${as} first`);
  const [markup, options, listeners]: Loose[] = [{}, {}, {}];
  for (const [name, value] of Object.entries(props)) {
    if (/^on[a-z]+-/.test(name)) {
      listeners[name.slice('on'.length)] = value;
    } else if (['messages', 'dealer'].includes(name) || definition.observedAttributes.includes(kebabCase(name))) {
      options[camelCase(name)] = value;
      if (typeof value === 'string' || typeof value === 'number') markup[kebabCase(name)] = value;
    } else {
      markup[name] = value;
    }
  }

  const element = useRef<HTMLElement>(null);
  const applied = useRef<Loose>({});
  useImperativeHandle(ref as Ref<HTMLElement>, () => element.current as HTMLElement, [as]);
  useLayoutEffect(() => {
    const game = element.current as HTMLElement;
    const connection = new AbortController();
    for (const [type, listener] of Object.entries(listeners)) {
      game.addEventListener(type, listener as EventListener, { signal: connection.signal });
    }
    const before = applied.current.game === game ? applied.current : {};
    for (const name of Object.keys({ ...before, ...options })) {
      if (name !== 'game' && options[name] !== before[name]) Reflect.set(game, name, options[name]);
    }
    applied.current = { ...options, game };
    return () => connection.abort();
  });
  return createElement(as, { ...markup, ref: element });
}
