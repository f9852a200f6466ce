import { html, nothing, type TemplateResult } from 'lit';
import { icon, icons, type Locale } from '../index.js';
import { centreOnLevel } from './centring.js';
import { scenery, standAt } from './place.js';

/** A level as the map shows it. */
export interface Stop {
  readonly label: string;
  /** 0 until it is won. */
  readonly stars: number;
  /** The most stars that it can give. */
  readonly outOf: number;
  readonly isOpen: boolean;
}

const LOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';

export const titleOf = ({ text }: Locale, { label }: Pick<Stop, 'label'>, index: number): string =>
  text(label ? 'level-named' : 'level-number', { number: index + 1, label });

/** The level's place among them all, for the scoreboard. */
export const levelFigure = ({ text, number }: Locale, level: number, count: number) => ({
  label: text('level'),
  value: `${number(level)}/${number(count)}`,
});

const stars = (won: number, outOf: number) => html`
  <span class="stars">
    ${Array.from({ length: outOf }, (_, star) => html`<i class=${star < won ? 'won' : ''}>${icon(icons.star)}</i>`)}
  </span>
`;

/** Every level as a stop on a path, with its stars or its lock. */
export function levelMap(
  levels: readonly Stop[],
  current: number,
  locale: Locale,
  onChoose: (index: number) => void,
): TemplateResult {
  const { text, number } = locale;
  const wonOn = (level: Stop) => Math.min(level.outOf, level.stars);
  const sum = (of: (level: Stop) => number) => levels.reduce((total, level) => total + of(level), 0);
  const [total, most] = [sum(wonOn), sum(({ outOf }) => outOf)];

  function stop(level: Stop, index: number): TemplateResult {
    const [count, isOpen] = [wonOn(level), level.isOpen];
    const state = count ? 'won' : isOpen ? 'open' : 'locked';
    const title = titleOf(locale, level, index);
    const name =
      state === 'open' ? title : text(count && level.outOf > 1 ? 'won-stars' : state, { level: title, count });
    return html`
      <li class=${state} .style=${standAt(index, levels.length)}>
        <button
          type="button"
          part="level ${state}"
          title=${title}
          aria-label=${name}
          aria-current=${index === current ? 'step' : nothing}
          ?disabled=${!isOpen}
          @click=${() => onChoose(index)}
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
      <div class="place" part="place" ${centreOnLevel(current)}>
        <div class="country" .style=${`--_count:${levels.length}`}>
          ${scenery(
            levels.length,
            levels.findLastIndex(({ isOpen }) => isOpen),
          )}
          <ol>${levels.map(stop)}</ol>
        </div>
      </div>
    </div>
  `;
}
