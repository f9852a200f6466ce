import { html, nothing } from 'lit-html';
import { ask } from '../shared/api.js';
import { Task, onSubmit } from '../shared/view.js';
import type { Section } from './section.js';

export const rehearsal: Section = (board) => {
  const task = new Task();
  const memory = `arcade-scores:page:${board}`;
  let link = '';

  const begin = onSubmit(({ page }) =>
    task.run(async () => {
      const url = new URL(page);
      const { key } = await ask<{ key: string }>('POST', `boards/${board}/rehearsal`);
      localStorage.setItem(memory, page);
      // A page that routes by its hash keeps its route.
      const [route] = url.hash.split(/[#?&]arcade-rehearsal=/);
      url.hash = `${route && route + (route.includes('?') ? '&' : '?')}arcade-rehearsal=${board}~${key}`;
      link = url.href;
    }),
  );

  return () => html`
    <section class="card stack">
      <h2>Rehearsal</h2>
      <p class="muted">
        Play the campaign on your own page, also before it opens, and with no limit on tries. Wins cost no stock and are
        on no list or chart. Mail is really sent, and the till marks the code as a rehearsal's. A new link ends the last one.
      </p>
      <form class="row" @submit=${begin}>
        <label>
          The address of the page that has the campaign
          <input name="page" type="url" pattern="https?://.+" required placeholder="https://" .value=${localStorage.getItem(memory) ?? ''} />
        </label>
        <button class="primary">Make a link</button>
      </form>
      ${task.status}
      <p role="status">${link ? html`<a class="code" href=${link} target="_blank">${link}</a>` : nothing}</p>
    </section>
  `;
};
