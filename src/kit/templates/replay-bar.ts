import { html, type TemplateResult } from 'lit';
import type { Status } from '../../session/events.js';
import type { Playback } from '../../session/playback.js';
import type { Replay } from '../../session/replay.js';
import type { Locale } from '../controllers/locale.js';
import type { Ref } from '../ref.js';
import { button, icons } from './button.js';

const SPEEDS = [1, 2, 4, 0.5];

interface Facts {
  readonly replay: Pick<Replay, 'seek' | 'setSpeed' | 'close'>;
  readonly playback: Pick<Playback, 'speed' | 'length' | 'position'>;
  readonly status: Status;
  togglePause(): void;
  readonly locale: Pick<Locale, 'text' | 'number'>;
  readonly mainButton: Ref;
}

export function replayBar({ replay, playback, status, togglePause, locale, mainButton }: Facts): TemplateResult {
  const { speed, length, position } = playback;
  const { text, number } = locale;
  const playing = status === 'playing';
  const toggle = () => (status === 'over' ? replay.seek(0, 'playing') : togglePause());
  const scrub = ({ target }: Event) =>
    replay.seek((target as HTMLInputElement).valueAsNumber, playing ? status : 'paused');
  const nextSpeed = () => replay.setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]);
  const label = playing ? 'pause' : 'play';
  return html`
    <div class="replay" part="replay">
      ${button(text(label), toggle, { icon: icons[label], element: mainButton })}
      <input type="range" aria-label=${text('replay')} max=${length} .valueAsNumber=${position} @input=${scrub} />
      <button type="button" class="button icon" part="button" aria-label=${text('speed', { speed })} @click=${nextSpeed}>
        ${number(speed)}×
      </button>
      ${button(text('close'), () => replay.close(), { icon: icons.close })}
    </div>
  `;
}
