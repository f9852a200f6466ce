import { html, nothing, type TemplateResult } from 'lit';
import type { Measure, Result } from '../../logic/core/rules.js';
import type { Locale } from '../controllers/locale.js';
import { scatter } from '../drawing.js';
import type { Note } from '../notes.js';
import { measureText } from '../text/clock.js';
import type { Stat } from '../view.js';
import { icon, icons } from './button.js';
import { stats } from './scoreboard.js';

const CONFETTI = 28;

/** Each star lands on a higher note. */
const starNotes = (index: number): Note[] => [{ pitch: 784 * 1.25 ** index, length: 0.4, delay: 0.25 }];

/** A game with `stars` among its options is rated out of three. Any other win gets one. */
export function stars({ stats: figures }: Result, options: object, play: (notes: Note[]) => void): TemplateResult {
  const { stars: won = 1 } = figures as { stars?: number };
  const star = (_: unknown, index: number) => html`
    <i .style=${`--_index:${index}`}>
      ${icon(icons.star)}${index < won ? html`<b @animationstart=${() => play(starNotes(index))}>${icon(icons.star)}</b>` : nothing}
    </i>
  `;
  const length = 'stars' in options && options.stars ? 3 : 1;
  return html`<div class="rating" part="stars" aria-hidden="true">${Array.from({ length }, star)}</div>`;
}

export const confetti = (): TemplateResult => html`
  <div class="confetti">
    ${Array.from(
      { length: CONFETTI },
      (_, index) => html`<i .style=${`--_across:${index / CONFETTI};--_luck:${scatter(index)}`}></i>`,
    )}
  </div>
`;

/** Follows the figure's animation, so whatever ends that ends the count. The figure's own text is final all along. */
function countUp({ target, animationName }: AnimationEvent, measure: Measure, locale: Locale): void {
  if (animationName !== 'count') return;
  const figure = target as HTMLElement;
  const [animation] = figure.getAnimations();
  const step = () => {
    const progress = animation?.effect?.getComputedTiming().progress;
    if (progress == null) return void delete figure.dataset.count;
    const value = measure.value * progress;
    figure.dataset.count = measureText(
      { ...measure, value: measure.name === 'seconds' ? value : Math.round(value) },
      locale,
    );
    requestAnimationFrame(step);
  };
  step();
}

interface Figures {
  readonly measure: Measure | null;
  readonly own: Stat[];
  readonly best: Measure | undefined;
  readonly isNewBest: boolean;
}

/** The end screen's figures. The first is large if it is the one that ranks the game. */
export function figures({ measure, own, best, isNewBest }: Figures, locale: Locale): unknown {
  const { text } = locale;
  const [first] = own;
  const isLed =
    measure &&
    first &&
    (first.value === measure.value || locale.digits(`${first.value}`) === measureText(measure, locale));
  const bestStat = best && { label: text(isNewBest ? 'new-best' : 'best'), value: measureText(best, locale) };
  const isMarked = isLed && isNewBest;
  const count = (event: AnimationEvent) => measure && countUp(event, measure, locale);
  return html`
    <div class="results ${isLed ? 'led' : ''}" @animationstart=${count}>
      ${isMarked ? html`<p class="new-best" part="new-best">${text('new-best')}</p>` : nothing}
      ${stats(bestStat && !isMarked ? [...own, bestStat] : own, 'summary', locale)}
    </div>
  `;
}
