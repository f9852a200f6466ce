import { html, nothing, type TemplateResult } from 'lit';
import type { Choices } from '../../session/choices.js';
import type { ControlTable } from '../controllers/control-table.js';
import type { Dialogs } from '../controllers/dialogs.js';
import type { Fullscreen } from '../controllers/fullscreen.js';
import type { Locale } from '../controllers/locale.js';
import type { Rebinding } from '../controllers/rebinding.js';
import type { View } from '../view.js';
import { button, icons } from './button.js';
import { instructions } from './legend.js';
import { keyFields, optionFields, type PlayerOptions } from './menu-fields.js';

const section = (title: string, content: unknown, kind = '') =>
  html`<details class=${kind}><summary>${title}</summary><div>${content}</div></details>`;

interface Facts extends PlayerOptions {
  readonly view: Pick<View, 'challenge' | 'intro'>;
  readonly locale: Locale;
  readonly dialogs: Pick<Dialogs, 'current' | 'first' | 'close' | 'startOver'>;
  readonly fullscreen: Pick<Fullscreen, 'isOn' | 'enter' | 'leave'>;
  readonly table: Pick<ControlTable, 'legend' | 'usual' | 'nameOf'>;
  readonly rebinding: Rebinding;
  /** The game's own controls, where the frame has no room for them. */
  readonly panel: unknown;
  readonly canRestart: boolean;
  /** Only where the page has asked for sound. */
  readonly sound?: Pick<Choices, 'muted' | 'toggleMute'>;
  /** The names of what the visitor has chosen here. */
  readonly chosen: readonly string[];
}

/** The visitor's menu. */
export function menu(facts: Facts): TemplateResult {
  const { view, locale, dialogs, fullscreen, table, rebinding, panel, canRestart, sound, chosen, choose } = facts;
  const { text } = locale;
  const options = optionFields(facts, locale);
  const keys = keyFields(rebinding, table, locale);
  const restart = () => dialogs.startOver();
  const toggleFullscreen = () => {
    dialogs.close();
    if (!fullscreen.leave()) void fullscreen.enter();
  };
  const closeIfBeside = ({ target, currentTarget }: Event) => target === currentTarget && dialogs.close();
  // One of the game's own buttons has done its work on the board, unless it asked a question.
  const closeIfDone = ({ target }: Event) =>
    (target as Element).closest('button') && dialogs.current === 'menu' && dialogs.close();
  const forget = () => {
    choose(Object.fromEntries(chosen.map((name) => [name, undefined])));
    dialogs.first.value?.focus();
  };
  return html`
    <div class="sheet" @click=${closeIfBeside}>
      <div class="card menu" part="menu" role="dialog" aria-label=${text('menu')}>
        <div class="heading">
          <p class="title">${text('menu')}</p>
          ${button(text('close'), dialogs.close, { icon: icons.close, element: dialogs.first })}
        </div>
        ${panel ? html`<div class="panel" @click=${closeIfDone}>${panel}</div>` : nothing}
        <div class="buttons">
          ${canRestart ? button(text('new-game'), restart) : nothing}
          ${button(text(fullscreen.isOn ? 'leave-fullscreen' : 'fullscreen'), toggleFullscreen)}
          ${sound ? button(text('sound'), sound.toggleMute, { pressed: !sound.muted }) : nothing}
        </div>
        ${section(text('how-to-play'), [html`<slot name="help"></slot>`, instructions(view, table)])}
        ${options.length ? section(text('options'), options) : nothing}
        ${keys ? section(text('key-bindings'), keys, 'key-bindings') : nothing}
        ${chosen.length ? button(text('defaults'), forget) : nothing}
      </div>
    </div>
  `;
}
