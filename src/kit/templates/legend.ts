import { html, nothing } from 'lit';
import type { ControlTable } from '../controllers/control-table.js';
import type { View } from '../view.js';

export const keyCaps = (names: readonly string[]): unknown =>
  html`<span dir="ltr">${names.map((name) => html`<kbd>${name}</kbd>${' '}`)}</span>`;

export function legend({ legend: rows }: Pick<ControlTable, 'legend'>): unknown {
  const items = rows.map(([label, keys]) => html`<li>${keyCaps(keys)}${label}</li>`);
  return items.length ? html`<ul class="legend">${items}</ul>` : nothing;
}

/** What there is to do, and how. The keys come last, since a low screen may have to scroll for them. */
export function instructions(
  view: Pick<View, 'challenge' | 'intro'>,
  table: Pick<ControlTable, 'legend'>,
  choices?: unknown,
): unknown {
  const line = (text?: string, kind = '') => (text ? html`<p class=${kind}>${text}</p>` : nothing);
  return [line(view.challenge?.(), 'challenge'), line(view.intro?.()), choices, legend(table)];
}
