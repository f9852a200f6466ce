import { html, nothing } from 'lit-html';
import { onSubmit } from '../shared/view.js';

export interface Overview {
  readonly boards: { name: string; isCampaign: boolean; webhook: string }[];
  readonly problem: string | null;
  readonly canMail: boolean;
  readonly webhookSecret: string;
}

/** One tab of the owner's page. It is made afresh for each visit to it, and returns its view. */
export type Section = (board: string, overview: Overview) => () => unknown;

export const number = (value: number): string => value.toLocaleString(undefined, { maximumFractionDigits: 2 });

/** On a narrow screen each row becomes a card, whose cells carry their headings. */
export const table = (name: string, headings: string[], rows: unknown[][], empty = '') =>
  rows.length
    ? html`
        <div class="scroll" tabindex="0" role="group" aria-label=${name}>
          <table>
            <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
            <tbody>
              ${rows.map((row) => html`<tr>${row.map((cell, at) => html`<td data-heading=${headings[at]}>${cell}</td>`)}</tr>`)}
            </tbody>
          </table>
        </div>
      `
    : empty
      ? html`<p class="muted">${empty}</p>`
      : nothing;

/** A form of one field. */
export const lineForm = (label: string, action: string, act: (text: string, form: HTMLFormElement) => unknown) => html`
  <form class="row" @submit=${onSubmit(({ text }, form) => act(text, form))}>
    <label>${label} <input name="text" autocomplete="off" autocapitalize="off" spellcheck="false" /></label>
    <button class="primary">${action}</button>
  </form>
`;

export function save(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // A browser may still be asking where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
