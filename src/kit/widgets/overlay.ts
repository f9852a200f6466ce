import { html, nothing, type TemplateResult } from 'lit';
import type { Cabinet } from '../cabinet.js';
import type { Stat } from '../view.js';
import { button } from './button.js';
import { stats } from './scoreboard.js';

/** A button that leaves its screen, and so hands focus to the board. */
function leave(cabinet: Cabinet, key: string, act: () => void, kind?: string): TemplateResult {
  const onClick = () => {
    cabinet.focus.moveTo();
    act();
  };
  return button(cabinet.locale.text(key), onClick, { kind });
}

const mainButton = (cabinet: Cabinet, key: string, act: () => void) => leave(cabinet, key, act, 'primary main');

const card = (title: string, text: string, body: unknown, buttons: unknown) => html`
  <div class="card" part="card">
    ${title ? html`<p class="title">${title}</p>` : nothing} ${text ? html`<p>${text}</p>` : nothing} ${body}
    <div class="buttons">${buttons}</div>
  </div>
`;

function legend({ view }: Cabinet): unknown {
  const rows = view.legend?.().map(([keys, label]) => html`<li>${keys.map((key) => html`<kbd>${key}</kbd>`)}${label}</li>`);
  return rows?.length ? html`<ul class="legend">${rows}</ul>` : nothing;
}

function startScreen(cabinet: Cabinet): unknown {
  const { director, view, locale } = cabinet;
  // A game that starts at the first move has no screen, unless the host supplies one.
  if (director.session.pace === 'turns') return html`<div class="overlay clear" part="overlay"><slot name="start"></slot></div>`;
  const content = card(locale.text('title'), view.intro(), legend(cabinet), mainButton(cabinet, 'play', () => director.start('player')));
  return html`<div class="overlay" part="overlay"><slot name="start">${content}</slot></div>`;
}

function pauseScreen(cabinet: Cabinet): unknown {
  const { director, view, locale } = cabinet;
  const text = director.session.pauseReason === 'restored' ? locale.text('welcome-back') : '';
  const buttons = [
    mainButton(cabinet, 'resume', () => director.resume('player')),
    view.canRestart?.() === false ? nothing : leave(cabinet, 'new-game', () => director.restart()),
  ];
  return html`<div class="overlay" part="overlay">${card(locale.text('paused'), text, legend(cabinet), buttons)}</div>`;
}

function endScreen(cabinet: Cabinet): unknown {
  const { director, view, locale, storage } = cabinet;
  const { session } = director;
  const { result, hasRecord } = session.runner;
  if (!result) return nothing;
  const { title = locale.text(result.outcome), text, stats: figures } = view.summary(result);
  const best = storage.best(session);
  const bestStat: Stat[] = best === undefined ? [] : [{ label: locale.text(session.newBest ? 'new-best' : 'best'), value: best }];
  const buttons = [
    view.canRestart?.() === false ? nothing : mainButton(cabinet, 'play-again', () => director.restart()),
    hasRecord ? leave(cabinet, 'watch', () => director.watch(session.runner.record)) : nothing,
  ];
  const content = card(title, text, stats(cabinet, [...figures, ...bestStat], 'summary'), buttons);
  return html`<div class="overlay" part="overlay"><slot name="over">${content}</slot></div>`;
}

export const takeOverButton = (cabinet: Cabinet): TemplateResult =>
  leave(cabinet, 'take-over', () => cabinet.director.restart(), 'primary main take-over');

/** Whatever stands in front of the board. */
export function overlay(cabinet: Cabinet): unknown {
  const { director, view, locale } = cabinet;
  const { mode, shownStatus, pace } = director.session;
  if (mode !== 'visitor') return nothing;
  if (shownStatus === 'ready') return startScreen(cabinet);
  if (shownStatus === 'paused') return pauseScreen(cabinet);
  if (shownStatus === 'over') return endScreen(cabinet);
  return pace === 'clock' && view.legend ? html`<p class="unfocused">${locale.text('click-to-play')}</p>` : nothing;
}
