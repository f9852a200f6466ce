import { html, nothing, type TemplateResult } from 'lit';
import type { Choices } from '../../session/choices.js';
import type { Game } from '../../session/game.js';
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

interface Facts {
  readonly game: Game;
  readonly view: Pick<View, 'scoreboard'>;
  readonly locale: Locale;
  readonly focus: Pick<Focus, 'moveTo'>;
  /** Only where the page has asked for sound. */
  readonly sound?: Pick<Choices, 'muted' | 'toggleMute'>;
  togglePause(): void;
  /** Takes the place of pause, and so covers nothing. */
  readonly showResult?: TemplateResult;
}

/** The scoreboard, and beside it the buttons for sound and pause. */
export function topBar({ game, view, locale, focus, sound, togglePause, showResult }: Facts): TemplateResult {
  const paused = game.status === 'paused';
  const onPause = () => {
    togglePause();
    if (paused) focus.moveTo();
  };
  const mute =
    sound &&
    button(locale.text('mute'), sound.toggleMute, {
      icon: sound.muted ? icons.muted : icons.sound,
      pressed: sound.muted,
      kind: 'mute',
    });
  const pause = () =>
    button(locale.text(paused ? 'resume' : 'pause'), onPause, {
      icon: paused ? icons.play : icons.pause,
      disabled: !paused && game.status !== 'playing',
    });
  return html`
    <div class="bar">
      <div class="figures">
        ${stats(scoreboardOf(view, game.shownScore, locale), 'scoreboard', locale)}<slot name="stat"></slot>
      </div>
      ${mute}${showResult ?? (game.canPause && game.kind !== 'replay' ? pause() : nothing)}
    </div>
  `;
}
