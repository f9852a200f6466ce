import { html, nothing } from 'lit';
import type { Measure, Result } from '../../logic/core/rules.js';
import { dayAt } from '../../session/calendar.js';
import type { Dealing } from '../../session/dealing.js';
import type { Game } from '../../session/game.js';
import type { ControlTable } from '../controllers/control-table.js';
import type { Dialogs, Question } from '../controllers/dialogs.js';
import type { Focus } from '../controllers/focus.js';
import type { Locale } from '../controllers/locale.js';
import { END_GUARD_MS } from '../controllers/stray-presses.js';
import type { FullView } from '../full-view.js';
import type { Note } from '../notes.js';
import type * as Ending from '../parts/ending.js';
import type { Ref } from '../ref.js';
import type { Summary } from '../view.js';
import { button, icons, type ButtonOptions } from './button.js';
import { instructions, legend, paragraph } from './legend.js';
import { scoreboardOf, stats } from './scoreboard.js';

export function summaryOf(result: Result, isRace: boolean, view: FullView, locale: Locale): Required<Summary> {
  const [own, seats] = [view.summary?.(result), view.seats?.summary(result)];
  const reason = `reason-${result.reason}`;
  return {
    title: isRace ? locale.text('end') : (own?.title ?? seats?.title ?? locale.text(result.outcome)),
    text: own?.text ?? (locale.has(reason) ? locale.text(reason) : (seats?.text ?? '')),
    stats: own?.stats ?? scoreboardOf(view, result.score, locale),
  };
}

const card = (title: string, body: unknown, buttons: unknown, last?: unknown, head?: unknown) => html`
  <div class="card" part="card">
    ${head}
    <p class="title">${title}</p>
    ${body}
    <div class="actions">
      <div class="buttons">${buttons}</div>
      ${last}
    </div>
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

interface Facts {
  readonly game: Game;
  readonly view: FullView;
  readonly locale: Locale;
  readonly focus: Pick<Focus, 'hostAction' | 'moveTo' | 'onSlotChange'>;
  readonly dialogs: Dialogs;
  readonly table: Pick<ControlTable, 'legend' | 'usual'>;
  readonly mainButton: Ref;
  /** The option, and under it or `tries` the date and what the screens say of the day. */
  readonly daily: unknown;
  readonly todaysDate?: string;
  today(): unknown;
  best(): Measure | undefined;
  readonly isNewBest: boolean;
  /** Under the loader, an end screen has plain figures until this has come. */
  readonly ending?: typeof Ending;
  /** The end screen's staging has not been skipped. */
  readonly isFresh: boolean;
  /** Its buttons do not answer yet. */
  readonly isGuarded: boolean;
  /** The board's room is too low for it. */
  readonly isLow: boolean;
  play(notes: Note[]): void;
  /** The page's logo, once it has loaded. */
  readonly logo?: string;
  readonly dealing?: Pick<Dealing, 'isWaiting' | 'refusal'>;
  /** The page names a score server, but its widget has not loaded. */
  readonly lacksServer: boolean;
  /** The visitor has a try for this game. */
  readonly canPlay: boolean;
  readonly canRestart: boolean;
  start(): void;
  resume(): void;
  practice(): void;
  watch(): void;
}

/** Whatever stands in front of the board, and the buttons that bring back the end screen and take the game from the bot. */
export function screens(facts: Facts) {
  const { game, view, locale, focus, dialogs, table, mainButton, daily, today, canPlay, isNewBest, start } = facts;
  const { text } = locale;
  const { kind, isVisitors, shownStatus, pace, pauseReason, runner, secondsToGo, hasStartScreen } = game;
  const isPractice = kind === 'practice';
  const { isEndAside, toggleEnd } = dialogs;
  const isBeside = shownStatus === 'over' && !!view.seats?.besideStyles;
  const extra = html`<slot name="extra" @slotchange=${focus.onSlotChange}></slot>`;
  const logo = facts.logo ? html`<img class="logo" part="logo" src=${facts.logo} alt="" />` : nothing;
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
    !isVisitors || facts.canRestart ? leave(key, () => dialogs.startOver(), options) : nothing;

  function ready(): unknown {
    // A game that starts at the first move has no screen, unless the host supplies one or a widget has a notice.
    if (!hasStartScreen)
      return html`<div class="overlay clear" part="overlay"><slot name="start">${extra}</slot></div>`;
    const { isWaiting, refusal } = facts.dealing ?? {};
    const play = leave(isWaiting ? 'dealing' : 'play', start, { ...main, disabled: isWaiting });
    const body = [
      isPractice ? paragraph(text('practice-next'), 'today') : today(),
      canPlay ? instructions(view, table, view.choices?.()) : nothing,
      refusal ? html`<p class="urgent" role="alert">${refusal}</p>` : nothing,
    ];
    const playUnranked = () => {
      facts.practice();
      start();
    };
    const buttons = [
      canPlay && !game.isLive ? play : nothing,
      refusal && facts.lacksServer ? leave('play-unranked', playUnranked) : nothing,
    ];
    const content = card(text('title'), body, buttons, extra, logo);
    return html`<div class="overlay start" part="overlay"><slot name="start">${content}</slot></div>`;
  }

  function playing(): unknown {
    if (secondsToGo) return html`<p class="countdown" part="countdown">${locale.number(secondsToGo)}</p>`;
    return pace === 'clock' && view.controls ? paragraph(text('click-to-play'), 'unfocused') : nothing;
  }

  function paused(): unknown {
    const day = game.dateOf(daily);
    // A dealer's time zone is not known here, so its day is old once it has ended everywhere.
    const isOld = day && (daily ? game.day !== facts.todaysDate : day < dayAt(Date.now(), 'Etc/GMT+12'));
    const greeting = pauseReason === 'restored' ? text('welcome-back') : '';
    const buttons = [leave('resume', facts.resume, main), restart(isOld ? 'todays-game' : 'new-game')];
    const body = [
      isOld
        ? html`<p class="today" part="today">${text('earlier-game', { date: locale.date(day, 'full') })}</p>`
        : nothing,
      paragraph(greeting),
      legend(table),
    ];
    return html`<div class="overlay paused" part="overlay">${card(text('paused'), body, buttons, extra)}</div>`;
  }

  function over(): unknown {
    if (isEndAside) return nothing;
    const { ending } = facts;
    const result = runner.result as Result;
    const summary = summaryOf(result, game.isRace, view, locale);
    // Who has won a race is for its room to say.
    const isWon = result.outcome === 'win' && !game.isRace;
    const isStaged = isWon || (isNewBest && result.outcome === 'end' && result.score > 0);
    const head = [logo, isWon ? ending?.stars(result, runner.options, facts.play) : nothing];
    const buttons = [
      restart('play-again', focus.hostAction && !isPractice ? undefined : main),
      runner.hasRecord ? leave('watch', facts.watch) : nothing,
    ];
    const results =
      ending?.figures({ measure: result.measure, own: summary.stats, best: facts.best(), isNewBest }, locale) ??
      stats(summary.stats, 'summary', locale);
    const body = [paragraph(summary.text), results, today(), view.choices?.()];
    const putAside = button(text('show-board'), toggleEnd, { icon: icons.eye, kind: 'aside' });
    // The host's own end screen may hold a reward.
    const content = isPractice
      ? card(summary.title, [paragraph(text('practice')), body], buttons, extra, head)
      : html`<slot name="over">${card(summary.title, body, buttons, extra, head)}</slot>`;
    const classes = [
      facts.isFresh && 'fresh',
      facts.isGuarded && 'guarded',
      isStaged && 'staged',
      isBeside && 'beside-board',
    ].filter(Boolean);
    return html`
      <div class="overlay end ${classes.join(' ')}" part="overlay" .style=${`--_guard:${END_GUARD_MS}ms`}>
        ${content}${isStaged ? ending?.confetti() : nothing}${putAside}
      </div>
    `;
  }

  const asked = typeof dialogs.current === 'object' && question(dialogs.current, dialogs, locale);
  const screen = isVisitors ? { ready, playing, paused, over }[shownStatus]() : nothing;
  const fillsFrame = facts.isLow && shownStatus === 'over' && !isBeside && !asked && screen !== nothing;
  return {
    screen: asked || (isBeside || fillsFrame ? nothing : screen),
    endOverAll: fillsFrame ? screen : undefined,
    endBeside: isBeside && !asked ? screen : nothing,
    showResult:
      isEndAside && isVisitors ? button(text('show-result'), toggleEnd, { ...main, icon: icons.flag }) : undefined,
    takeOver: kind === 'bot' ? restart('take-over', { ...main, kind: 'take-over' }) : nothing,
  };
}
