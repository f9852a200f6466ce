import { html, nothing } from 'lit';
import type { Locale } from '../../kit/widget/index.js';
import { endText } from './dates.js';
import type { Prize, Status } from './status.js';

/** Always dark on light, which is what scanners read. */
function qrCode(rows: readonly string[]): unknown {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return html`<svg class="qr" part="qr" viewBox="0 0 ${rows.length} ${rows.length}" aria-hidden="true"><path d=${runs.join('')} /></svg>`;
}

/** A screen reader would say the code as a word, so it gets it letter by letter. */
const codeOf = (code: string) => html`
  <p class="code" part="code" dir="ltr" translate="no" aria-hidden="true">${code}</p>
  <p class="unseen">${[...code].join(' ')}</p>
`;

function bodyOf(
  { state, earned, code, qr, email, mail, expires, redeemedAt }: Prize,
  status: Status,
  locale: Locale,
): unknown {
  const { text, language } = locale;
  const line = (words: string, kind = '') => html`<p class=${kind}>${words}</p>`;
  const address = { email: email ? `\u2068${email}\u2069` : text('your-address') };
  if (state === 'entered') return [line(text('entered-note')), email ? line(address.email, 'note') : nothing];
  if (redeemedAt) {
    const date = new Date(redeemedAt).toLocaleString(language, { dateStyle: 'long', timeStyle: 'short' });
    return line(text('used-on', { date }));
  }
  if (!earned || state === 'won') return undefined;
  if (state !== 'claimed') return line(text(`won-${state}`));
  return [
    code
      ? [line(text('your-code'), 'note'), codeOf(code), qr && qrCode(qr), line(text('show-code'))]
      : line(text(`mail-${mail}`, address), mail === 'failed' ? 'urgent' : ''),
    expires ? line(text('valid-until', { date: endText(locale, status, expires) }), 'note') : nothing,
  ];
}

/** Each prize that the player has a code for, has signed up for, or has won and cannot have. */
export const coupons = (status: Status, locale: Locale): unknown[] =>
  status.prizes.flatMap((prize) => {
    const body = bodyOf(prize, status, locale);
    return body
      ? html`<div class="coupon" part="coupon"><p class="title" dir="auto">${prize.label}</p>${body}</div>`
      : [];
  });
