import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../view.js';

/** What stands under the board: the caption, perhaps the end screen, the game's own controls, and the touch pad or a replay's bar. */
export function below(
  view: Pick<View, 'caption' | 'panel'>,
  refusal: string,
  bar: unknown,
  isIdle: boolean,
  endScreen: unknown,
): TemplateResult {
  const panel = view.panel?.();
  const caption =
    view.caption &&
    html`<p class="caption ${refusal ? 'urgent' : ''}" part="caption"><span>${refusal || view.caption(endScreen !== nothing)}</span></p>`;
  return html`
    ${caption}${endScreen}${panel ? html`<div class="panel" part="panel" ?inert=${isIdle}>${panel}</div>` : nothing}
    ${bar}
  `;
}
