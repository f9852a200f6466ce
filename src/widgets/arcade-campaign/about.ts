import { html, nothing } from 'lit';
import { button, icon, type Locale } from '../../kit/widget/index.js';
import { datesText } from './dates.js';
import type { Prize, Status } from './status.js';

const GIFT = 'M5 12v9h14v-9M3 8h18v4H3zM12 8v13M12 8C7 8 6 3 9 3s3 5 3 5 0-5 3-5 2 5-3 5';

/** For each state, what the row's button says, or else its tag. */
const BUTTONS: Partial<Record<Prize['state'], string>> = { won: 'claim', enterable: 'enter', claimed: 'show-prize' };

function prizeRow(prize: Prize, { text }: Locale, showRewards: () => void): unknown {
  const [goal, count] = prize.for.split(' ');
  const { state, label } = prize;
  const action = BUTTONS[state];
  const tag = state === 'available' ? nothing : html`<span class="tag">${text(state)}</span>`;
  return html`
    <li part="prize ${state}">
      ${icon(GIFT)}
      <span><b dir="auto">${label}</b> <span class="note">${text(prize.for === 'top 1' ? 'for-first' : `for-${goal}`, { count: Number(count) })}</span></span>
      ${action ? button(text(action), showRewards, { primary: state === 'won' }) : tag}
    </li>
  `;
}

/** The dates, the tries and the prizes. */
export function about(status: Status, locale: Locale, showRewards: () => void): unknown {
  const { state, triesLeft, prizes, rehearsal } = status;
  const { text } = locale;
  const dates = datesText(locale, status);
  const tries = state === 'open' && triesLeft !== null && text('tries', { count: triesLeft });
  return html`
    ${rehearsal ? html`<p class="rehearsal">${text('rehearsal')}</p>` : nothing}
    <p class="facts note" ?hidden=${!dates && !tries}>
      ${dates ? html`<span>${dates}</span>` : nothing} ${tries ? html`<b>${tries}</b>` : nothing}
    </p>
    <ul aria-label=${text('prizes')} ?hidden=${!prizes.length}>${prizes.map((prize) => prizeRow(prize, locale, showRewards))}</ul>
  `;
}
