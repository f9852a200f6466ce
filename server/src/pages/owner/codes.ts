import { html, nothing } from 'lit-html';
import type { importCodes } from '../../campaign/codes.js';
import { ask, type AnswerOf } from '../shared/api.js';
import { Task, button } from '../shared/view.js';
import type { Report } from './results.js';
import { number, type Section } from './section.js';

export const codes: Section = (board) => {
  const task = new Task();
  let prizes: Report['prizes'] | undefined;
  const load = async () => void ({ prizes } = await ask<Report>('GET', `boards/${board}/report`));
  void task.run(load);

  const upload = (prize: string) => (event: Event) =>
    task.run(async () => {
      const field = event.target as HTMLInputElement;
      const [file] = field.files ?? [];
      if (!file) return '';
      // The same file may be chosen again once it has been put right.
      field.value = '';
      const { added, known } = await ask<AnswerOf<typeof importCodes>>(
        'POST',
        `boards/${board}/prizes/${prize}/codes`,
        file,
      );
      await load();
      return `Codes added: ${number(added)}.${known ? ` Left out as repeats: ${number(known)}.` : ''}`;
    });

  const discard = (prize: string) => () =>
    task.run(async () => {
      if (!confirm('Take back the imported codes that nobody has been given?')) return '';
      const { removed } = await ask<{ removed: number }>('DELETE', `boards/${board}/prizes/${prize}/codes`);
      await load();
      return `Codes taken back: ${number(removed)}.`;
    });

  return () => html`
    <section class="card stack">
      <h2>Your own codes</h2>
      <p class="muted">
        The server makes up a code for each winner, unless you import your own, such as your web shop's discount codes. The
        prize then lasts as long as they do. Choose a file with one code a line, or a CSV with the heading "code".
      </p>
      ${task.status} ${prizes?.length === 0 ? html`<p>This board has no prizes.</p>` : nothing}
      ${prizes?.map(
        ({ id, label, ownCodes }) => html`
          <fieldset class="stack">
            <legend dir="auto">${label}</legend>
            <p>${ownCodes === null ? 'Its codes are made up by the server.' : `Your codes not yet given out: ${number(ownCodes)}`}</p>
            <div class="row">
              <label>Import codes <input type="file" accept=".csv,.tsv,.txt" @change=${upload(id)} /></label>
              ${ownCodes ? button('Take back unused codes', discard(id), 'danger') : nothing}
            </div>
          </fieldset>
        `,
      )}
    </section>
  `;
};
