import { html, type TemplateResult } from 'lit';
import type { Playback } from '../../session/playback.js';
import type { Session } from '../../session/session.js';
import type { Locale } from '../controllers/locale.js';
import type { Ref } from '../ref.js';
import { button, icons } from './button.js';

const SPEEDS = [1, 2, 4, 0.5];

export function replayBar(
  session: Session,
  { speed, length, position }: Playback,
  { text, number }: Locale,
  mainButton: Ref,
): TemplateResult {
  const { status } = session.game;
  const playing = status === 'playing';
  const toggle = () =>
    status === 'over' ? session.seek(0, 'playing') : session[playing ? 'pause' : 'resume']('player');
  const scrub = ({ target }: Event) =>
    session.seek((target as HTMLInputElement).valueAsNumber, playing ? status : 'paused');
  const nextSpeed = () => session.setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]);
  const label = playing ? 'pause' : 'play';
  return html`
    <div class="replay" part="replay">
      ${button(text(label), toggle, { icon: icons[label], element: mainButton })}
      <input type="range" aria-label=${text('replay')} max=${length} .valueAsNumber=${position} @input=${scrub} />
      <button type="button" class="button icon" part="button" aria-label=${text('speed', { speed })} @click=${nextSpeed}>
        ${number(speed)}×
      </button>
      ${button(text('close'), () => session.closeReplay(), { icon: icons.close })}
    </div>
  `;
}
