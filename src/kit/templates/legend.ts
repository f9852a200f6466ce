import { html, nothing } from 'lit';
import type { ControlTable } from '../controllers/control-table.js';
import type { View } from '../view.js';
import { icon } from './button.js';

export const keyCaps = (names: readonly string[]): unknown =>
  html`<span dir="ltr">${names.map((name) => html`<kbd>${name}</kbd>${' '}`)}</span>`;

export const paragraph = (text?: string, kind = ''): unknown => (text ? html`<p class=${kind}>${text}</p>` : nothing);

const list = (kind: string, items: unknown[]) => (items.length ? html`<ul class=${kind}>${items}</ul>` : nothing);

/** What the keys do, and the pictures on the touch pad. The styles show whichever the visitor has. */
export function legend({ legend: rows, usual }: Pick<ControlTable, 'legend' | 'usual'>): unknown {
  const keys = rows.map(([label, names]) => html`<li>${keyCaps(names)}${label}</li>`);
  const buttons = usual.flatMap(({ pad, label }) => (pad?.icon ? html`<li>${icon(pad.icon)}${label}</li>` : []));
  return [list('legend', keys), list('pad-legend', buttons)];
}

/** What there is to do, and how. The keys come last, since a low screen may have to scroll for them. */
export function instructions(
  view: Pick<View, 'challenge' | 'intro'>,
  table: Pick<ControlTable, 'legend' | 'usual'>,
  choices?: unknown,
): unknown {
  return [paragraph(view.challenge?.(), 'challenge'), paragraph(view.intro?.()), choices, legend(table)];
}
