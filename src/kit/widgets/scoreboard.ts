import { html, nothing, type TemplateResult } from 'lit';
import type { Cabinet } from '../cabinet.js';
import { clamp } from '../drawing.js';
import type { Stat } from '../view.js';
import { button, icons } from './button.js';

export function stats({ locale }: Cabinet, figures: Stat[], part: string): TemplateResult {
  const stat = ({ label, value, goal, progress = goal ? Number(value) / goal : undefined, urgent }: Stat) => {
    const text = (typeof value === 'number' ? locale.number(value) : value) + (goal ? `/${locale.number(goal)}` : '');
    return html`
      <div class="stat ${urgent ? 'urgent' : ''} ${progress === undefined ? '' : 'meter'}" part="stat" .style=${`--_progress:${clamp(progress ?? 0)};--_length:${text.length}`}>
        <dt>${label}</dt>
        <dd>${text}</dd>
      </div>
    `;
  };
  return html`<dl class="stats" part=${part}>${figures.map(stat)}</dl>`;
}

/** The scoreboard, and beside it the buttons for sound and pause. */
export function topBar(cabinet: Cabinet): TemplateResult {
  const { director, view, locale, settings, sound, focus } = cabinet;
  const { status, movesByItself, mode } = director.session;
  const paused = status === 'paused';
  const togglePause = () => {
    director[paused ? 'resume' : 'pause']('player');
    if (paused) focus.moveTo();
  };
  return html`
    <div class="bar">
      ${stats(cabinet, view.scoreboard(), 'scoreboard')}
      ${settings.values.sound
        ? button(locale.text('mute'), () => sound.toggleMute(), { icon: sound.muted ? icons.muted : icons.sound, pressed: sound.muted })
        : nothing}
      ${movesByItself && mode !== 'replay'
        ? button(locale.text(paused ? 'resume' : 'pause'), togglePause, { icon: paused ? icons.play : icons.pause, disabled: !paused && status !== 'playing' })
        : nothing}
    </div>
  `;
}
