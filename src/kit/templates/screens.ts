import { html, nothing } from 'lit';
import type { Result } from '../../logic/core/rules.js';
import { dayAt } from '../../session/calendar.js';
import type { Session } from '../../session/session.js';
import type { Dialogs, Question } from '../controllers/dialogs.js';
import type { Focus } from '../controllers/focus.js';
import type { KeyBindings } from '../controllers/key-bindings.js';
import type { Locale } from '../controllers/locale.js';
import type { Ref } from '../ref.js';
import { measureText } from '../text/clock.js';
import { canRestart, type Summary, type View } from '../view.js';
import { button, icons, type ButtonOptions } from './button.js';
import { instructions, legend } from './legend.js';
import { scoreboardOf, stats } from './scoreboard.js';
import { today } from './today.js';

export function summaryOf(result: Result, view: View, locale: Locale): Required<Summary> {
  const { title = locale.text(result.outcome), text = '', stats: figures } = view.summary?.(result) ?? {};
  return { title, text, stats: figures ?? scoreboardOf(view, result.score, locale) };
}

const paragraph = (text: string) => (text ? html`<p>${text}</p>` : nothing);

const card = (title: string, body: unknown, buttons: unknown, last?: unknown) => html`
  <div class="card" part="card">
    <p class="title">${title}</p>
    ${body}
    <div class="buttons">${buttons}</div>
    ${last}
  </div>
`;

function question({ text: words, yes, act }: Question, { close, first }: Dialogs, { text }: Locale): unknown {
  const goAhead = () => {
    close();
    act();
  };
  const buttons = [button(text('cancel'), close, { element: first }), button(yes, goAhead, { primary: true })];
  return html`
    <div class="overlay question" part="overlay" role="alertdialog" aria-label=${words}>
      ${card(text('confirm'), paragraph(words), buttons)}
    </div>
  `;
}

/** Whatever stands in front of the board, and the buttons that bring back the end screen and take the game from the bot. */
export function screens(
  session: Session,
  view: View,
  locale: Locale,
  focus: Focus,
  dialogs: Dialogs,
  bindings: KeyBindings,
  mainButton: Ref,
) {
  const { text } = locale;
  const { player, shownStatus, pace, pauseReason, runner, isNewBest, secondsToGo, isPractice, hasStartScreen } =
    session.game;
  const { isEndAside, toggleEnd } = dialogs;
  const extra = html`<slot name="extra" @slotchange=${focus.onSlotChange}></slot>`;
  const main = { primary: true, element: mainButton };
  /** A button that leaves its screen, and so hands focus to the board. */
  const leave = (key: string, act: () => void, options?: ButtonOptions) => {
    const onClick = () => {
      focus.moveTo();
      act();
    };
    return button(text(key), onClick, options);
  };
  const restart = (key: string, options?: ButtonOptions) =>
    player !== 'visitor' || canRestart(session, view) ? leave(key, () => dialogs.startOver(), options) : nothing;

  function ready(): unknown {
    // A game that starts at the first move has no screen, unless the host supplies one or a widget has a notice.
    if (!hasStartScreen)
      return html`<div class="overlay clear" part="overlay"><slot name="start">${extra}</slot></div>`;
    const { isWaiting, refusal, dealer, standIn } = session.dealing;
    const play = leave(isWaiting ? 'dealing' : 'play', () => session.start('player'), { ...main, disabled: isWaiting });
    const body = [
      isPractice ? html`<p class="today">${text('practice-next')}</p>` : today(session, locale),
      session.canRestart ? instructions(view, bindings, view.choices?.()) : nothing,
      refusal ? html`<p class="urgent" role="alert">${refusal}</p>` : nothing,
    ];
    const playUnranked = () => {
      session.dealPractice();
      session.start('player');
    };
    const buttons = [
      session.canRestart ? play : nothing,
      refusal && dealer === standIn ? leave('play-unranked', playUnranked) : nothing,
    ];
    const content = card(text('title'), body, buttons, extra);
    return html`<div class="overlay start" part="overlay"><slot name="start">${content}</slot></div>`;
  }

  function playing(): unknown {
    if (secondsToGo) return html`<p class="countdown" part="countdown">${locale.number(secondsToGo)}</p>`;
    return pace === 'clock' && view.keymap ? html`<p class="unfocused">${text('click-to-play')}</p>` : nothing;
  }

  function paused(): unknown {
    const { game, settings, days } = session;
    const day = game.dateOf(!!settings.daily);
    // A dealer's time zone is not known here, so its day is old once it has ended everywhere.
    const isOld = day && (settings.daily ? game.day !== days.today : day < dayAt(Date.now(), 'Etc/GMT+12'));
    const greeting = pauseReason === 'restored' ? text('welcome-back') : '';
    const buttons = [
      leave('resume', () => session.resume('player'), main),
      restart(isOld ? 'todays-game' : 'new-game'),
    ];
    const body = [
      isOld
        ? html`<p class="today" part="today">${text('earlier-game', { date: locale.date(day, 'full') })}</p>`
        : nothing,
      paragraph(greeting),
      legend(bindings),
    ];
    return html`<div class="overlay paused" part="overlay">${card(text('paused'), body, buttons, extra)}</div>`;
  }

  function over(): unknown {
    if (isEndAside) return nothing;
    const summary = summaryOf(runner.result as Result, view, locale);
    const { best } = session;
    const bestStat = best ? [{ label: text(isNewBest ? 'new-best' : 'best'), value: measureText(best, locale) }] : [];
    const buttons = [
      restart('play-again', focus.hostAction && !isPractice ? undefined : main),
      runner.hasRecord ? leave('watch', () => session.watch(runner.record)) : nothing,
    ];
    const figures = stats([...summary.stats, ...bestStat], 'summary', locale);
    const body = [paragraph(summary.text), figures, today(session, locale), view.choices?.()];
    const putAside = button(text('show-board'), toggleEnd, { icon: icons.eye, kind: 'aside' });
    // The host's own end screen may hold a reward.
    const content = isPractice
      ? card(summary.title, [paragraph(text('practice')), body], buttons, extra)
      : html`<slot name="over">${card(summary.title, body, buttons, extra)}</slot>`;
    return html`<div class="overlay end" part="overlay">${content}${putAside}</div>`;
  }

  const asked = typeof dialogs.current === 'object' && question(dialogs.current, dialogs, locale);
  return {
    screen: asked || (player === 'visitor' ? { ready, playing, paused, over }[shownStatus]() : nothing),
    showResult:
      isEndAside && player === 'visitor'
        ? button(text('show-result'), toggleEnd, { ...main, icon: icons.flag })
        : undefined,
    takeOver: player === 'bot' ? restart('take-over', { ...main, kind: 'take-over' }) : nothing,
  };
}
