import type { CSSResult } from 'lit';
import type { GameTypes, Result } from '../logic/core/rules.js';
import type { Kind } from '../session/kinds.js';
import type { Computer } from '../session/spec.js';
import type { GameDefinition } from './definition.js';
import type { StageOf } from './stage.js';
import type { Cells } from './templates/cells.js';
import type { TouchPad } from './templates/touch-pad.js';
import type { Summary, View } from './view.js';

/** What `gridInput`, `keyInput` and `seatPlay` bring into a view. They carry their code, so a game ships only what it uses. */
export interface Attachments {
  readonly grid?: { readonly styles: CSSResult; cells(): Cells | undefined };
  readonly keys?: {
    readonly styles: CSSResult;
    readonly pad: TouchPad;
    withSwipes(press: View['press']): View['press'];
  };
  readonly seats?: {
    readonly computer?: Computer;
    /** Given where the end screen stands beside the board. */
    readonly besideStyles?: CSSResult;
    /** A game of this kind is now on the board. */
    begin(kind: Kind): void;
    summary(result: Result): Summary;
  };
}

/** A view as the kit holds it: with what was spread into it, and with its defaults. */
export type FullView = View & Attachments & Required<Pick<View, 'size' | 'intro' | 'challenge'>>;

const SQUARE = { width: 480, height: 480 };

export function viewOf({ rules, createView }: GameDefinition, stage: StageOf<GameTypes>): FullView {
  const view: View & Attachments = createView(stage);
  const message = (key: string) => stage.text(key, {}, '');
  const { tick, input, keys, press } = view;
  if (keys) view.press = keys.withSwipes(press?.bind(view));
  if (input)
    view.tick = () => {
      const action = rules.inputAction?.(stage.world, { ...stage.options }, input.call(view));
      if (action) stage.act(action);
      tick?.call(view);
    };
  const { size = () => SQUARE, intro = () => message('intro'), challenge = () => message('challenge') } = view;
  return Object.assign(view, { size, intro, challenge });
}
