// The till: check a code, redeem it, and undo a slip.
import { html, nothing } from 'lit-html';
import type { describeCoupon } from '../campaign/till.js';
import { scan } from './scanner.js';
import { Failure, ask, type AnswerOf } from './shared/api.js';
import { behindToken } from './shared/sign-in.js';
import { Task, button, onSubmit, redraw, timeText, untilText } from './shared/view.js';

type Coupon = AnswerOf<typeof describeCoupon>;

/** What the card says. `unsure` is a redemption that got no answer. */
type Card = { verdict: 'unknown'; code: string } | (Coupon & { verdict: Coupon['state'] | 'done' | 'unsure' });

/** Redemptions that got no answer, by code. With its key one can be asked for again, also after a reload. */
const UNSURE = 'arcade-scores:unsure';
const unsure = (): Record<string, { key: string; coupon: Coupon }> => JSON.parse(localStorage.getItem(UNSURE) ?? '{}');
const keepUnsure = (code: string, entry?: object) =>
  localStorage.setItem(UNSURE, JSON.stringify({ ...unsure(), [code]: entry }));

const task = new Task();
let shop: string | null = null;
let card: Card | undefined;
let camera: AbortController | undefined;

const field = () => document.querySelector('input') as HTMLInputElement;
const pathOf = (code: string | null) => `codes/${encodeURIComponent(code ?? '')}`;
const codeOf = ({ code }: Coupon) => code as string;

async function lookUp(code: string): Promise<void> {
  card = undefined;
  try {
    const coupon = await ask<Coupon>('GET', pathOf(code));
    if (coupon.state !== 'redeemed') keepUnsure(codeOf(coupon));
    card = { ...coupon, verdict: unsure()[codeOf(coupon)] ? 'unsure' : coupon.state };
  } catch (error) {
    if ((error as Failure).code !== 'not-found') throw error;
    card = { verdict: 'unknown', code };
  }
  // The next code then takes this one's place, also from a scanner that types. On a phone the keyboard would hide the answer.
  if (matchMedia('(pointer: coarse)').matches) field().blur();
  else field().select();
}

async function redeem(coupon: Coupon): Promise<void> {
  const code = codeOf(coupon);
  const key = unsure()[code]?.key ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  keepUnsure(code, { key, coupon });
  try {
    const receipt = await ask<object>('POST', `${pathOf(code)}/redeem`, undefined, { 'idempotency-key': key });
    keepUnsure(code);
    card = { ...coupon, ...receipt, canUndo: true, verdict: 'done' };
    field().value = '';
    if (!matchMedia('(pointer: coarse)').matches) field().focus();
  } catch (error) {
    card = { ...coupon, verdict: 'unsure' };
    if (!(error instanceof Failure) || !['redeemed', 'expired', 'not-found'].includes(error.code)) throw error;
    keepUnsure(code);
    await lookUp(code);
  }
}

async function undo(coupon: Coupon): Promise<string | undefined> {
  if (!confirm(`Make ${coupon.code} good again? Do this only if the prize was not handed over.`)) return undefined;
  const restored = await ask<Coupon>('POST', `${pathOf(coupon.code)}/undo`);
  card = { ...restored, verdict: restored.state };
  return 'Undone.';
}

async function scanCode(): Promise<void> {
  [camera, card] = [new AbortController(), undefined];
  redraw();
  const code = await scan(document.querySelector('video') as HTMLVideoElement, camera.signal).finally(
    () => (camera = undefined),
  );
  if (code) await lookUp((field().value = code));
}

function cardView(shown: Card): unknown {
  if (shown.verdict === 'unknown')
    return html`<div class="verdict bad"><h2>No such code</h2><p class="code">${shown.code}</p><p>Check each letter.</p></div>`;
  const { verdict, code, label, expires, zone, redeemedAt, canUndo, rehearsal } = shown;
  const where = shown.shop === null ? 'by the owner' : `at ${shown.shop}`;
  const [kind, title, line] = {
    good: ['good', 'Good', expires && `Valid until ${untilText(expires, zone)}`],
    done: ['done', 'Redeemed', rehearsal ? '' : 'Hand over the prize.'],
    redeemed: ['bad', 'Already used', `${timeText(redeemedAt)}, ${where}`],
    expired: ['bad', 'Expired', expires && `It was valid until ${untilText(expires, zone)}`],
    unsure: ['unsure', 'No answer yet', 'Ask again before you hand it over. That cannot spend it twice.'],
  }[verdict];
  const action = ({ good: 'Redeem', unsure: 'Ask again' } as Record<string, string>)[verdict];
  return html`
    <div class="verdict ${kind}">
      <h2>${title}</h2>
      ${rehearsal ? html`<p class="flag">Rehearsal: give no prize</p>` : nothing}
      <p class="prize" dir="auto">${label}</p>
      <p class="code">${code}</p>
      <p>${line}</p>
      <div class="action">${action ? button(action, () => task.run(() => redeem(shown)), 'primary') : nothing}</div>
    </div>
    ${canUndo && !action ? button('Undo', () => task.run(() => undo(shown)), 'quiet') : nothing}
  `;
}

function view(signOut: () => void): unknown {
  const check = onSubmit(({ code }) => code.trim() && task.run(() => lookUp(code.trim())));
  const forgetCard = () => {
    card = undefined;
    redraw();
  };
  return html`
    <header class="bar"><h1 dir="auto">${shop ?? 'Till'}</h1>${button('Sign out', signOut, 'quiet')}</header>
    <main class="narrow">
      <form class="stack" @submit=${check}>
        <label>
          Code
          <input class="code" name="code" required autofocus autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false" enterkeyhint="search" @input=${forgetCard} />
        </label>
        <div class="row even">
          ${camera ? button('Stop', () => camera?.abort()) : button('Scan', () => task.run(scanCode))}
          <button class=${card ? '' : 'primary'}>Check</button>
        </div>
      </form>
      <video ?hidden=${!camera} muted playsinline aria-label="Camera"></video>
      <div class="stack" aria-live="polite">${card ? cardView(card) : nothing}</div>
      ${camera ? html`<p class="news" role="status">Hold the QR code in front of the camera.</p>` : task.status}
    </main>
  `;
}

behindToken({
  title: 'Till',
  label: "Your shop's token",
  view,
  async enter() {
    shop = (await ask<{ name: string | null }>('GET', 'staff/shop')).name;
    const last = Object.values(unsure()).at(-1);
    card = last && { ...last.coupon, verdict: 'unsure' };
    // The owner's token must not stay on a shop's phone.
    return shop === null ? sessionStorage : localStorage;
  },
});
