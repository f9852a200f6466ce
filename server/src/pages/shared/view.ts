import { html, nothing, render } from 'lit-html';
import { Failure } from './api.js';

let view: () => unknown = () => nothing;
let onBadToken: () => void;

/** Text reaches the page only through templates, so whatever a visitor typed stays text. */
export const redraw = (): void => void render(view(), document.body);

export function showPage(page: () => unknown, whenTokenFails: () => void): void {
  [view, onBadToken] = [page, whenTokenFails];
  redraw();
}

/** One thing at a time that a part of the page asks of the server, with what there is to say of it. */
export class Task {
  isBusy = false;
  #news = '';
  #hasFailed = false;

  /** `work` may resolve to a line that tells how it went. A press while it is busy is ignored. */
  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.#news, this.#hasFailed] = [true, '', false];
    redraw();
    try {
      const news = await work();
      this.#news = typeof news === 'string' ? news : '';
    } catch (error) {
      if (error instanceof Failure && error.code === 'bad-token') onBadToken();
      else [this.#news, this.#hasFailed] = [`${(error as Error).message}.`, true];
    }
    this.isBusy = false;
    redraw();
  }

  get status(): unknown {
    return html`<p class="news ${this.#hasFailed ? 'bad' : ''}" role="status">${this.isBusy ? 'One moment…' : this.#news}</p>`;
  }
}

/** A form's listener, which gets its fields by name. */
export const onSubmit = (act: (fields: Record<string, string>, form: HTMLFormElement) => unknown) => (event: Event) => {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  act(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
};

export const button = (label: string, act: () => unknown, kind = '', name?: string) =>
  html`<button type="button" class=${kind} aria-label=${name ?? nothing} @click=${act}>${label}</button>`;

export const timeText = (time: string | null, timeZone?: string): string =>
  time ? new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short', timeZone }) : '';

/** The last minute before a time that is no longer included. */
export const untilText = (time: string, timeZone: string): string =>
  timeText(new Date(Date.parse(time) - 1).toISOString(), timeZone);
