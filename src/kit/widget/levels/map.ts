import { html, nothing, type TemplateResult } from 'lit';
import { icon, type Locale } from '../../kit/widget/index.js';
import type { Level } from './level.js';
import type { Progress } from './progress.js';

const STAR = 'm12 2 3 6.5 7 1-5 5 1.2 7-6.2-3.4-6.2 3.4 1.2-7-5-5 7-1z';
const LOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';

export const titleOf = ({ text }: Locale, { label }: Level, index: number): string =>
  text(label ? 'level-named' : 'level-number', { number: index + 1, label });

const stars = (won: number, outOf: number) => html`
  <span class="stars">
    ${Array.from({ length: outOf }, (_, star) => html`<i class=${star < won ? 'won' : ''}>${icon(STAR)}</i>`)}
  </span>
`;

/** Every level as a stop on a track, with its stars or its lock. */
export function levelMap(
  levels: readonly Level[],
  current: Level | undefined,
  progress: Progress,
  locale: Locale,
  onChoose: (level: Level) => void,
): TemplateResult {
  const { text, number } = locale;
  const wonOn = (level: Level) => Math.min(level.outOf, Math.max(0, progress.starsOf(level)));
  const sum = (of: (level: Level) => number) => levels.reduce((total, level) => total + of(level), 0);
  const [total, most] = [sum(wonOn), sum(({ outOf }) => outOf)];

  function stop(level: Level, index: number): TemplateResult {
    const [count, isOpen] = [wonOn(level), progress.isOpen(levels, index)];
    const state = count ? 'won' : isOpen ? 'open' : 'locked';
    const title = titleOf(locale, level, index);
    const name =
      state === 'open' ? title : text(count && level.outOf > 1 ? 'won-stars' : state, { level: title, count });
    return html`
      <li class=${state}>
        <button
          type="button"
          part="level ${state}"
          title=${title}
          aria-label=${name}
          aria-current=${level === current ? 'step' : nothing}
          ?disabled=${!isOpen}
          @click=${() => onChoose(level)}
        >
          ${number(index + 1)}
        </button>
        ${isOpen ? stars(count, level.outOf) : html`<span class="lock">${icon(LOCK)}</span>`}
      </li>
    `;
  }

  return html`
    <div class="panel" part="map" role="group" aria-label=${text('title')}>
      <p class="summary">
        <span>${text('title')}</span>
        <span class="total" role="img" aria-label=${text('total', { count: total, most })}>
          ${stars(1, 1)}${number(total)}/${number(most)}
        </span>
      </p>
      <ol>${levels.map(stop)}</ol>
    </div>
  `;
}
