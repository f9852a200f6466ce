import type { CSSResult } from 'lit';
import type { PlayableRules } from '../logic/core/define-rules.js';
import type { Schema } from '../logic/core/options.js';
import type { GameTypes } from '../logic/core/rules.js';
import type { GameSpec } from '../session/spec.js';
import type { StageOf } from './stage.js';
import type { Catalog, Catalogs } from './text/messages.js';
import type { ViewOf } from './view.js';

/** All that the kit needs to make an element of a game. Only the rules and the view are required. */
export interface GameDefinition<
  G extends GameTypes = GameTypes,
  Color extends string = string,
  Settings extends Schema = Schema,
  Text extends string = string,
> extends GameSpec<NoInfer<G>, Settings> {
  readonly rules: PlayableRules<G>;
  /** Each name's default, as any CSS colour, `light-dark()` included. A page overrides it with `--arcade-<name>`. */
  readonly colors?: Readonly<Record<Color, string>>;
  /** By language code. */
  readonly messages?: { readonly en?: Catalog<Text> } & Partial<Record<string, Catalog>>;
  /** For the view's own templates. */
  readonly styles?: CSSResult;
  /** Called once for each element, before there is a game. */
  createView(stage: NoInfer<StageOf<G, Color, Settings>>): NoInfer<ViewOf<G>>;
}

/** The types of the game that these rules make, for a view that is written apart from `defineGame`. */
export type TypesOf<Given> = Given extends PlayableRules<infer G> ? G : never;

/** The title is the tag's name, unless there is a message for it. */
export const messagesOf = ({ rules, messages }: GameDefinition): Catalogs => ({
  ...messages,
  en: { title: rules.name.replaceAll('-', ' ').replace(/./, (first) => first.toUpperCase()), ...messages?.en },
});
