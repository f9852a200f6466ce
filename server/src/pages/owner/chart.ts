import { html, nothing, svg } from 'lit-html';
import { number } from './section.js';

const DAY_MS = 24 * 60 * 60 * 1000;
/** A campaign's first days would otherwise get bars as wide as the page. */
const FEWEST_DAYS = 14;
const [HEIGHT, BASE] = [180, 160];

const dayText = (time: number) =>
  new Date(time).toLocaleDateString(undefined, { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** A bar for each day from the first to the last, also those on which nothing happened. */
export function chart(name: string, values: readonly (readonly [day: string, value: number])[]): unknown {
  if (!values.length) return nothing;
  const byTime = new Map(values.map(([day, value]) => [Date.parse(day), value]));
  const [first, last] = [Math.min(...byTime.keys()), Math.max(...byTime.keys())];
  const count = Math.max(FEWEST_DAYS, 1 + (last - first) / DAY_MS);
  const most = Math.max(1, ...byTime.values());
  const across = (days: number) => `${(100 * days) / count}%`;
  const bars = [...byTime].map(([time, value]) => {
    const height = ((BASE - 20) * Math.max(0, value)) / most;
    return svg`
      <rect x=${across((time - first) / DAY_MS + 0.1)} width=${across(0.8)} y=${BASE - height} height=${height} rx="2">
        <title>${dayText(time)}: ${number(value)}</title>
      </rect>`;
  });
  return html`
    <svg class="chart" height=${HEIGHT} role="img" aria-label="${name} by day, up to ${number(most)}. The table has the figures">
      <line x2="100%" y1="20" y2="20" /><line x2="100%" y1=${BASE} y2=${BASE} />
      <text y="14">${number(most)}</text>
      ${bars}
      <text y=${HEIGHT - 2}>${dayText(first)}</text>
      <text x="100%" y=${HEIGHT - 2} text-anchor="end">${dayText(first + (count - 1) * DAY_MS)}</text>
    </svg>
  `;
}
