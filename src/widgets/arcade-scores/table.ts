import { html, nothing, type TemplateResult } from 'lit';
import { button, icons, measureText, type Locale } from '../../kit/widget/index.js';
import { TOP, type Board, type Row } from './board.js';

/** Places that nobody holds yet keep their room, so that the page stays still as scores arrive. */
export function table(
  board: Board | undefined,
  who: 'name' | 'date',
  locale: Locale,
  onWatch: (row: Row) => void,
): TemplateResult {
  const { text, number } = locale;
  const { rows = [], ownId } = board ?? {};
  const line = (row: Row, index: number) => {
    const { id, rank, name, day, measure } = row;
    const isOwn = id === ownId;
    return html`
      <tr class="${isOwn ? 'own' : ''} ${index >= TOP ? 'beyond' : ''}" part="row ${isOwn ? 'own' : ''}">
        <td class="rank">${number(rank)}</td>
        <td class="who">
          <bdi>${day ? locale.date(day, 'short') : name}</bdi>
          ${isOwn && name ? html`<span class="unseen">${text('you')}</span>` : nothing}
        </td>
        <td class="result">${measureText(measure, locale)}</td>
        <td>${board?.canWatch(row) ? button(text('watch', { rank }), () => onWatch(row), { icon: icons.play }) : nothing}</td>
      </tr>
    `;
  };
  const vacant = Array.from(
    { length: Math.max(0, TOP - rows.length) },
    (_, index) =>
      html`<tr class="vacant" aria-hidden="true"><td class="rank">${number(rows.length + index + 1)}</td><td colspan="3"></td></tr>`,
  );
  const headings = ['rank', who, 'result', 'replay'].map(
    (key) => html`<th><span class="unseen">${text(key)}</span></th>`,
  );
  return html`
    <table aria-labelledby="title" aria-hidden=${rows.length ? nothing : 'true'}>
      <thead><tr>${headings}</tr></thead>
      <tbody>${rows.map(line)}${vacant}</tbody>
    </table>
  `;
}
