import { html, nothing, type TemplateResult } from 'lit';
import type { Session } from '../../session/session.js';
import type { View } from '../view.js';

/** What stands under the board: the caption, the game's own controls, and the touch pad or a replay's bar. */
export function below(
  session: Session,
  view: Pick<View, 'caption' | 'panel'>,
  refusal: string,
  bar: unknown,
  isAsking: boolean,
): TemplateResult {
  const { player } = session.game;
  const panel = view.panel?.();
  const caption =
    view.caption &&
    html`<p class="caption ${refusal ? 'urgent' : ''}" part="caption"><span>${refusal || view.caption()}</span></p>`;
  const isIdle = player !== 'visitor' || isAsking;
  return html`
    ${caption}${panel ? html`<div class="panel" part="panel" ?inert=${isIdle}>${panel}</div>` : nothing}
    ${bar}
  `;
}
