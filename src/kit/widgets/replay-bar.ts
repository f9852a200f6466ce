import { html, type TemplateResult } from 'lit';
import type { Cabinet } from '../cabinet.js';
import type { Playback } from '../play/pilot.js';
import { button, icons } from './button.js';

const SPEEDS = [1, 2, 4, 0.5];

export function replayBar(cabinet: Cabinet, playback: Playback): TemplateResult {
  const { director, locale } = cabinet;
  const { status } = director.session;
  const playing = status === 'playing';
  const toggle = () => (status === 'over' ? director.seek(0, 'playing') : director[playing ? 'pause' : 'resume']('player'));
  const scrub = ({ target }: Event) => director.seek((target as HTMLInputElement).valueAsNumber, playing ? status : 'paused');
  const nextSpeed = () => {
    playback.speed = SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length];
    cabinet.refresh();
  };
  return html`
    <div class="replay" part="replay">
      ${button(locale.text(playing ? 'pause' : 'play'), toggle, { icon: playing ? icons.pause : icons.play, kind: 'main' })}
      <input type="range" aria-label=${locale.text('replay')} max=${playback.length} .valueAsNumber=${playback.position} @input=${scrub} />
      <button type="button" class="button icon" part="button" aria-label=${locale.text('speed', { speed: playback.speed })} @click=${nextSpeed}>
        ${locale.number(playback.speed)}×
      </button>
      ${button(locale.text('close'), () => director.closeReplay(), { icon: icons.close })}
    </div>
  `;
}
