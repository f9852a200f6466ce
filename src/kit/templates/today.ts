import { html, nothing } from 'lit';
import type { Days } from '../../session/days.js';
import type { Game } from '../../session/game.js';
import type { Settings } from '../../session/options.js';
import type { Locale } from '../controllers/locale.js';
import { measureText } from '../text/clock.js';

/** What `daily` and `tries` add to the start and end screens. */
export function today(
  { day, runner }: Game,
  days: Pick<Days, 'today' | 'triesLeft' | 'streak' | 'minutesLeft' | 'bestOn'>,
  settings: Pick<Settings, 'daily' | 'tries'>,
  locale: Locale,
): unknown {
  if (!day) return nothing;
  const { text, number } = locale;
  const { triesLeft, streak, minutesLeft } = days;
  const best = days.bestOn(day, runner);
  const [hours, minutes] = [Math.floor(minutesLeft / 60), minutesLeft % 60];
  const time = Object.entries({ hour: hours, minute: minutes })
    .flatMap(([unit, count]) => (count ? number(count, { style: 'unit', unit }) : []))
    .join(' ');
  const isToday = day === days.today;
  const facts = [
    isToday && best && text('best-today', { result: measureText(best, locale) }),
    settings.daily && streak > 0 && text('days-in-a-row', { count: streak }),
    settings.tries > 0 && (triesLeft ? text('tries-left', { count: triesLeft }) : text('no-tries')),
    isToday && (settings.daily || !triesLeft) && text('next-game', { time }),
  ];
  return html`
    <div class="today" part="today">
      ${settings.daily ? html`<time datetime=${day}>${locale.date(day, 'full')}</time>` : nothing}
      <ul>${facts.map((fact) => (fact ? html`<li>${fact}</li>` : nothing))}</ul>
    </div>
  `;
}
