import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, ref, type Locale, type Ref } from '../../kit/widget/index.js';
import type { Refusal } from '../../kit/widget/server/index.js';
import type { Details } from './events.js';
import { claimable, type Prize, type Status } from './status.js';
import type { Visit } from './visit.js';

/** The refusals that have words of their own. Those about stock are told by the prize itself. */
const TOLD = ['bad-email', 'no-consent', 'already-claimed', 'claim-limit', 'no-corrections', 'unavailable'];
const TOLD_BY_PRIZE = ['out-of-stock', 'expired'];

interface Hooks {
  readonly locale: Locale;
  onChange(): void;
  /** The form has gone, and what it led to is shown. `prizes` are those that it newly got. */
  onDone(prizes: Details['prize-claimed']['prizes']): void;
}

/** Asks a winner for what the campaign needs, and later lets them correct their address. */
export class ClaimForm {
  readonly #visit: Visit;
  readonly #hooks: Hooks;
  readonly #form: Ref<HTMLFormElement> = {};
  /** The prize whose address is being corrected, along with the others under that address. */
  #corrected?: Prize;
  #isSending = false;
  #problem?: Pick<Refusal, 'code' | 'message'>;

  constructor(visit: Visit, hooks: Hooks) {
    this.#visit = visit;
    this.#hooks = hooks;
  }

  /** Focuses a field, or else the first control. Returns whether there is a form. */
  focus(name?: string): boolean {
    const control = this.#form.value?.querySelector<HTMLElement>(name ? `[name=${name}]` : 'input, button');
    control?.focus({ preventScroll: true });
    return !!control?.isConnected;
  }

  render(status: Status): unknown {
    const { text } = this.#hooks.locale;
    if (claimable(status).length || this.#corrected) return this.#fields(status);
    const awaited = status.prizes.filter(({ state, mail }) => state === 'entered' || (state === 'claimed' && mail));
    const prizes = status.entry.email ? [...new Map(awaited.map((prize) => [prize.email, prize])).values()] : [];
    const change = (prize: Prize) =>
      button(
        text('change-address') + (prizes.length > 1 ? ` (${prize.email ?? prize.label})` : ''),
        () => this.#correct(prize),
        { kind: 'quiet' },
      );
    return prizes.length ? prizes.map(change) : undefined;
  }

  #fields(status: Status): unknown {
    const corrected = this.#corrected;
    const email = (corrected ?? status.prizes.find((prize) => prize.email))?.email ?? '';
    const { text, language } = this.#hooks.locale;
    const { entry } = status;
    const wanted = corrected ? [] : claimable(status);
    const [won, entries] = ['won', 'enterable'].map((state) => wanted.filter((prize) => prize.state === state));
    const prizes = won.length ? won : entries;
    const labelsOf = (some: Prize[]) => ({
      prize: new Intl.ListFormat(language).format(some.map(({ label }) => label)),
    });
    const [title, action] = won.length
      ? ['you-won', 'claim']
      : prizes.length
        ? ['can-enter', 'enter']
        : ['change-address', 'save'];
    const { code, message = '' } = this.#problem ?? {};
    // A wording that the owner changes gets a new box, which is not ticked.
    const tick = (name: 'consent' | 'optIn') =>
      entry[name] &&
      keyed(
        entry[name],
        html`
        <label class="tick">
          <input type="checkbox" name=${name} value=${entry[name]} ?required=${name === 'consent'} ?checked=${name === 'optIn' && corrected?.optedIn} aria-describedby="problem" />
          <span dir="auto">${entry[name]}</span>
        </label>
      `,
      );
    const link = (name: 'terms' | 'privacy') =>
      entry[name].startsWith('http')
        ? html`<a href=${entry[name]} target="_blank" rel="noopener">${text(name)}</a>`
        : nothing;
    const address = html`
      <label class="address">
        ${text('email')}
        <input class="button" name="email" dir="ltr" inputmode="email" autocomplete="email" autocapitalize="off" spellcheck="false" required
          aria-invalid=${code === 'bad-email' || code === 'already-claimed'} aria-describedby="hint problem" value=${email} />
      </label>
      <p class="note" id="hint" ?hidden=${!entry.byMail}>${text('by-mail')}</p>
    `;
    return html`
      <form ${ref(this.#form)} part="form" novalidate aria-labelledby="offer" @submit=${this.#submit}>
        <p class="title" id="offer">${text(title, labelsOf(prizes))}</p>
        ${won.length && entries.length ? html`<p>${text('also-enters', labelsOf(entries))}</p>` : nothing}
        ${entry.email ? address : nothing} ${tick('consent')} ${tick('optIn')}
        <p class="links" ?hidden=${!entry.terms && !entry.privacy}>${link('terms')} ${link('privacy')}</p>
        <p class="urgent" id="problem" role="alert">${code ? text(TOLD.includes(code) ? code : 'not-claimed', { reason: message }) : nothing}</p>
        <div class="buttons">
          ${prizes.length ? nothing : button(text('cancel'), () => this.#correct())}
          <button class="button primary" part="button primary" aria-disabled=${this.#isSending ? 'true' : nothing}>${text(action)}</button>
        </div>
      </form>
    `;
  }

  #correct(prize?: Prize): void {
    [this.#corrected, this.#problem] = [prize, undefined];
    this.#hooks.onDone([]);
  }

  readonly #submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (this.#isSending) return;
    const form = event.target as HTMLFormElement;
    const visit = this.#visit;
    const before = claimable(visit.status).map(({ id }) => id);
    [this.#isSending, this.#problem] = [true, undefined];
    this.#hooks.onChange();
    try {
      const was = this.#corrected && (this.#corrected.email ?? '');
      const fields = { ...Object.fromEntries(new FormData(form)), was, lang: this.#hooks.locale.language };
      const prizes = await visit.claim(fields);
      // The server gives what it can, and leaves a prize that the address has had from another player.
      if (claimable(visit.status).some(({ id }) => before.includes(id)))
        this.#problem = { code: visit.exchange.state === 'failed' ? 'unavailable' : 'already-claimed', message: '' };
      this.#corrected = undefined;
      this.#hooks.onDone(prizes.filter(({ id }) => before.includes(id)));
    } catch (error) {
      this.#fail(error as Refusal);
    }
    this.#isSending = false;
    visit.isClaimRefused = ['already-claimed', 'claim-limit'].includes(this.#problem?.code ?? '');
    this.#hooks.onChange();
  };

  #fail(refusal: Refusal): void {
    const { code } = refusal;
    this.#problem = TOLD_BY_PRIZE.includes(code) ? undefined : refusal;
    if (!this.#corrected && !claimable(this.#visit.status).length) return this.#correct();
    if (code === 'bad-email' || code === 'already-claimed') this.focus('email');
    if (code === 'no-consent') this.focus('consent');
  }
}
