// What a campaign says on the game's own screens, since the rest of it may be out of sight.
import { html, nothing } from 'lit';
import { button, isPractice, kindOf, type LinkedGame, type Locale } from '../../kit/widget/index.js';
import { startText } from './dates.js';
import { claimable, nextLevel, nothingToWin } from './status.js';
import type { Visit } from './visit.js';

interface Facts {
  readonly game: LinkedGame;
  readonly visit: Visit;
  readonly levelId?: string;
  readonly locale: Locale;
  next(): void;
  showRewards(): void;
}

/** The thing to do next. It takes Enter from Play again, which would spend a try. */
type Action = readonly [label: string, act?: () => unknown];

/** Why there is no game to be had, in words. */
function obstacleText(visit: Visit, locale: Locale): string {
  const { obstacle, status } = visit;
  const date = status?.opens ? startText(locale, status, status.opens) : '';
  return obstacle ? locale.text(obstacle, { date }) : '';
}

/** What has gone wrong with the last game, or else what keeps the server from being heard. Empty where all is well. */
export function newsText({ exchange, refusal }: Visit, { text }: Locale): string {
  if (exchange.problem) return exchange.problem;
  if (exchange.outbox.hasOwnScores && !exchange.isSending) return text('unsent');
  if (refusal) return text('refused', { reason: refusal });
  return exchange.state === 'failed' ? text('unavailable') : '';
}

function actionAfterGame({ visit, levelId, next, showRewards }: Facts): Action | undefined {
  const { status, exchange, hasWon } = visit;
  if (hasWon && exchange.isSending) return ['checking'];
  if (hasWon && (exchange.outbox.hasOwnScores || exchange.state === 'failed'))
    return ['try-again', () => exchange.sync()];
  const hasNext = hasWon && status && nextLevel(status, levelId);
  if (claimable(status, 'won').length && !(hasNext && visit.isClaimRefused)) return ['claim', showRewards];
  if (hasNext) return ['next-level', next];
  if (claimable(status).length) return ['enter', showRewards];
  return hasWon && status?.prizes.some(({ earned }) => earned) ? ['show-prize', showRewards] : undefined;
}

const notes = (...lines: unknown[]) => lines.filter(Boolean).map((line) => html`<p class="note">${line}</p>`);

/** A note that the page also has elsewhere, and that a small end screen leaves out to make room for Share. */
const reminder = (line: unknown) => html`<p class="note reminder">${line}</p>`;

export function screens(facts: Facts) {
  const { game, visit, locale } = facts;
  const { text } = locale;
  const { status, hasNoDeal } = visit;
  if (isPractice(game)) return { notice: (game.status === 'over' ? reminder : notes)(text('for-fun')) };
  const playForFun = () => {
    game.practice();
    game.start();
  };
  const practice = button(text('practice'), playForFun, { kind: 'wide' });
  const stock = status && nothingToWin(status);

  if (game.status === 'over') {
    const [label, onPrimary] = actionAfterGame(facts) ?? [];
    const tries = status?.triesLeft != null && text('tries', { count: status.triesLeft });
    const news = newsText(visit, locale);
    const note = news || obstacleText(visit, locale) || tries;
    const lines = label === 'checking' ? [] : !news && label && note ? [reminder(note)] : notes(note);
    const action = label && button(text(label), () => undefined, { primary: true, kind: 'wide', disabled: !onPrimary });
    const extra = (lines.length || action) && html`<div class="stack">${lines}${action || nothing}</div>`;
    return { extra, onPrimary: label ? (onPrimary ?? (() => undefined)) : undefined };
  }
  if (kindOf(game) !== 'sample') return {};
  const obstacle = obstacleText(visit, locale);
  const claim = claimable(status, 'won').length
    ? button(text('claim'), facts.showRewards, { primary: true, kind: 'wide' })
    : nothing;
  if (obstacle)
    return {
      start: html`<div class="stack closed"><p class="title" role="status">${obstacle}</p>${claim}${practice}</div>`,
    };
  return {
    extra:
      (hasNoDeal || stock) &&
      html`<div class="stack">${notes(stock && text(stock))}${hasNoDeal ? practice : nothing}</div>`,
  };
}
