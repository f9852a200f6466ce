import { html, nothing } from 'lit-html';
import type { Setting } from '../../config/editing.js';
import { ask } from '../shared/api.js';
import { Task, onSubmit } from '../shared/view.js';
import type { Section } from './section.js';

const GROUPS: Record<string, string> = {
  '': 'Dates and tries',
  entry: 'What a winner agrees to',
  prizes: 'Prize',
  levels: 'Level',
};
const LABELS: Record<string, string> = {
  closes: 'Closes (its last day)',
  tries: 'Tries a day',
  optIn: 'Optional consent',
  terms: 'Link to the terms',
  privacy: 'Link to the privacy notice',
  stock: 'Stock in all',
  perDay: 'Stock for one day',
  expires: 'Last day to redeem',
};
const DATES = ['opens', 'closes', 'expires'];
const LONG = ['consent', 'optIn', 'text', 'layout'];

function field({ name, value }: Setting): unknown {
  const key = name.split('.').at(-1) as string;
  const label =
    LABELS[key] ?? key[0].toUpperCase() + key.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return LONG.includes(key) || value.includes('\n')
    ? html`<label class="long">${label} <textarea name=${name} class=${key === 'layout' ? 'code' : ''} dir="auto" rows=${Math.max(2, value.split('\n').length)} .value=${value}></textarea></label>`
    : html`<label>${label} <input name=${name} dir="auto" placeholder=${DATES.includes(key) ? 'YYYY-MM-DD' : ''} .value=${value} /></label>`;
}

export const settings: Section = (board, { boards, canMail, webhookSecret }) => {
  const task = new Task();
  const webhook = boards.find(({ name }) => name === board)?.webhook;
  let all: Setting[] = [];
  const exchange = async (method: string, changes?: object) =>
    void (all = (await ask<{ settings: Setting[] }>(method, `boards/${board}/settings`, changes)).settings);
  void task.run(() => exchange('GET'));

  // Only what was edited is sent, so that a page which has been open for long undoes nobody else's change.
  const submit = onSubmit((fields) =>
    task.run(async () => {
      const edited = all.filter(({ name, value }) => fields[name].replaceAll('\r\n', '\n') !== value);
      await exchange('POST', Object.fromEntries(edited.map(({ name }) => [name, fields[name]])));
      return 'Saved, and in force.';
    }),
  );

  const groupOf = ({ name }: Setting) => name.split('.').slice(0, -1).join('.');
  function group(prefix: string): unknown {
    const [kind, id = ''] = prefix.split('.');
    const fields = all.filter((setting) => groupOf(setting) === prefix).map(field);
    return html`<fieldset class="fields"><legend>${GROUPS[kind]} ${id}</legend>${fields}</fieldset>`;
  }

  return () => html`
    <form class="card stack" @submit=${submit}>
      <h2>Settings</h2>
      <p class="muted">They are saved in the configuration's file. Codes, progress and games under way are not affected.</p>
      ${[...new Set(all.map(groupOf))].map(group)}
      <div class="row sticky">${all.length ? html`<button class="primary">Save</button>` : nothing} ${task.status}</div>
    </form>
    <section class="card stack">
      <h2>Mail and webhook</h2>
      <p>${canMail ? 'Codes go by mail.' : 'Codes are shown on the screen. With ARCADE_SCORES_SMTP they go by mail.'}</p>
      <p>${webhook ? html`Claims and redemptions are posted to <span class="code">${webhook}</span>` : 'This board has no webhook.'}</p>
      ${webhook ? html`<details><summary>The signing secret</summary><p class="code">${webhookSecret}</p></details>` : nothing}
    </section>
  `;
};
