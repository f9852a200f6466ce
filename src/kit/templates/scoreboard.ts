import { html, nothing, type TemplateResult } from 'lit';
import type { Session } from '../../session/session.js';
import type { Focus } from '../controllers/focus.js';
import type { Locale } from '../controllers/locale.js';
import { clamp } from '../drawing.js';
import type { Stat, View } from '../view.js';
import { button, icons } from './button.js';

export const scoreboardOf = (view: Pick<View, 'scoreboard'>, score: number, { text }: Locale): Stat[] =>
  view.scoreboard?.() ?? [{ label: text('score'), value: score }];

export function stats(figures: Stat[], part: string, { number, digits }: Locale): TemplateResult {
  const stat = ({ label, value, goal, progress = goal ? Number(value) / goal : undefined, urgent }: Stat) => {
    const text = (typeof value === 'number' ? number(value) : digits(value)) + (goal ? `/${number(goal)}` : '');
    // A figure in two parts, such as won–lost, runs the way that its label does.
    return html`
      <div
        class="stat ${urgent ? 'urgent' : ''} ${progress === undefined ? '' : 'meter'}"
        part="stat"
        dir="auto"
        .style=${`--_progress:${clamp(progress ?? 0)};--_length:${text.length}`}
      >
        <dt>${label}</dt>
        <dd>${text}</dd>
      </div>
    `;
  };
  return html`<dl class="stats" part=${part} .style=${`flex:${figures.length}`}>${figures.map(stat)}</dl>`;
}

/** The scoreboard, and beside it the buttons for sound and pause. `showResult` takes the place of pause, and so covers nothing. */
export function topBar(
  session: Session,
  view: Pick<View, 'scoreboard'>,
  locale: Locale,
  focus: Focus,
  showResult?: TemplateResult,
): TemplateResult {
  const { muted, settings, game } = session;
  const paused = game.status === 'paused';
  const togglePause = () => {
    session[paused ? 'resume' : 'pause']('player');
    if (paused) focus.moveTo();
  };
  const mute = () =>
    button(locale.text('mute'), () => (session.muted = !muted), {
      icon: muted ? icons.muted : icons.sound,
      pressed: muted,
      kind: 'mute',
    });
  const pause = () =>
    button(locale.text(paused ? 'resume' : 'pause'), togglePause, {
      icon: paused ? icons.play : icons.pause,
      disabled: !paused && game.status !== 'playing',
    });
  return html`
    <div class="bar">
      <div class="figures">
        ${stats(scoreboardOf(view, game.shownScore, locale), 'scoreboard', locale)}<slot name="stat"></slot>
      </div>
      ${settings.sound ? mute() : nothing}${showResult ?? (game.movesByItself && !game.playback ? pause() : nothing)}
    </div>
  `;
}
