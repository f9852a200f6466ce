import type { CSSResultGroup } from 'lit';
import type { GameSpec } from '../session/spec.js';
import type { ElementTypes, Stage } from './stage.js';
import type { Catalogs } from './text/messages.js';
import type { View } from './view.js';

/** All that the kit needs to make an element of a game. Only the rules and the view are required. */
export interface Definition<T extends ElementTypes = ElementTypes> extends GameSpec<T['game'], T['settings']> {
  /** Each name's default, as any CSS colour, `light-dark()` included. A host overrides it with `--arcade-<name>`. */
  readonly colors?: Readonly<Record<T['color'], string>>;
  readonly messages?: Catalogs<T['text']>;
  readonly styles?: CSSResultGroup;
  createView(stage: Stage<T>): View<T['game']>;
}

const SQUARE = { width: 480, height: 480 };

/** The title is the tag's name, unless there is a message for it. */
export const messagesOf = ({ rules, messages }: Definition): Catalogs => ({
  ...messages,
  en: { title: rules.name.replaceAll('-', ' ').replace(/./, (first) => first.toUpperCase()), ...messages?.en },
});

/** Makes the view, and fills in what follows from the messages. */
export function viewOf(definition: Definition, stage: Stage): View {
  const view = definition.createView(stage) as Partial<View>;
  const ifThere = (key: string) => (stage.hasText(key) ? stage.text(key) : '');
  view.size ??= () => SQUARE;
  view.intro ??= () => ifThere('intro');
  view.challenge ??= () => ifThere('challenge');
  view.summary ??= ({ reason }) => ({ text: ifThere(`reason-${reason}`) });
  return view as View;
}
