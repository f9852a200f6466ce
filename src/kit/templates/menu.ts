import { html, nothing, type TemplateResult } from 'lit';
import type { Session } from '../../session/session.js';
import type { Dialogs } from '../controllers/dialogs.js';
import type { Fullscreen } from '../controllers/fullscreen.js';
import type { KeyBindings } from '../controllers/key-bindings.js';
import type { Locale } from '../controllers/locale.js';
import { canRestart, type View } from '../view.js';
import { button, icons } from './button.js';
import { instructions } from './legend.js';
import { keyFields, optionFields } from './menu-fields.js';

const section = (title: string, content: unknown, kind = '') =>
  html`<details class=${kind}><summary>${title}</summary><div>${content}</div></details>`;

/** The visitor's menu. `panel` is the game's own controls, where the frame has no room for them. */
export function menu(
  session: Session,
  view: View,
  locale: Locale,
  dialogs: Dialogs,
  bindings: KeyBindings,
  fullscreen: Fullscreen,
  panel: unknown,
): TemplateResult {
  const { text } = locale;
  const { game, settings, muted } = session;
  const options = optionFields(session, locale);
  const keys = keyFields(bindings, locale);
  const restart = () => dialogs.startOver();
  const toggleFullscreen = () => {
    dialogs.close();
    if (!fullscreen.leave()) void fullscreen.enter();
  };
  const closeIfBeside = ({ target, currentTarget }: Event) => target === currentTarget && dialogs.close();
  // One of the game's own buttons has done its work on the board, unless it asked a question.
  const closeIfDone = ({ target }: Event) =>
    (target as Element).closest('button') && dialogs.current === 'menu' && dialogs.close();
  const chosen = Object.keys(session.choices);
  const forget = () => {
    session.choose(Object.fromEntries(chosen.map((name) => [name, undefined])));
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
          ${canRestart(session, view) && !game.playback ? button(text('new-game'), restart) : nothing}
          ${button(text(fullscreen.isOn ? 'leave-fullscreen' : 'fullscreen'), toggleFullscreen)}
          ${settings.sound ? button(text('sound'), () => (session.muted = !muted), { pressed: !muted }) : nothing}
        </div>
        ${section(text('how-to-play'), instructions(view, bindings))}
        ${options.length ? section(text('options'), options) : nothing}
        ${keys ? section(text('key-bindings'), keys, 'key-bindings') : nothing}
        ${chosen.length ? button(text('defaults'), forget) : nothing}
      </div>
    </div>
  `;
}
