import { html, nothing } from 'lit-html';
import type { erasePerson, exportPerson } from '../../campaign/people.js';
import type { searchClaims } from '../../campaign/report.js';
import { ask, send, type AnswerOf } from '../shared/api.js';
import { Task, button, onSubmit, timeText } from '../shared/view.js';
import { lineForm, save, table, type Section } from './section.js';

type Claim = AnswerOf<typeof searchClaims>['claims'][number];

const MAIL = { waiting: 'Mail on its way', sent: 'Mailed', failed: 'Mail refused' };

function stateOf({ code, redeemedAt, shop, mail }: Claim): string {
  if (redeemedAt) return `Redeemed ${timeText(redeemedAt)}, ${shop === null ? 'by you' : `at ${shop}`}`;
  return !code ? 'Entered' : mail ? MAIL[mail] : 'Claimed';
}

export const claims: Section = (board) => {
  const [task, personTask] = [new Task(), new Task()];
  let found: Claim[] | undefined;
  let query = '';

  async function search(text = query): Promise<string> {
    found = (await ask<{ claims: Claim[] }>('POST', `boards/${board}/claims/search`, { text })).claims;
    query = text;
    return text ? `Found ${found.length}.` : '';
  }
  void task.run(search);

  const download = async () =>
    save(`${board}-claims.csv`, await (await send('GET', `boards/${board}/claims.csv`)).blob());

  async function exportData(person: string): Promise<string> {
    const data = await ask<AnswerOf<typeof exportPerson>>('POST', 'people/export', { person });
    if (!data.claims.length && !data.scores.length) return 'Nothing is stored about that person.';
    save('person.json', new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' }));
    return `Exported. Claims: ${data.claims.length}. Scores: ${data.scores.length}.`;
  }

  async function erase(person: string): Promise<string> {
    if (!confirm(`Erase the address, name and scores of ${person}, on every board? This cannot be undone.`)) return '';
    const erased = await ask<AnswerOf<typeof erasePerson>>('POST', 'people/erase', { person });
    await search();
    if (!erased.claims && !erased.scores) return 'Nothing is stored about that person.';
    return `Erased. Claims: ${erased.claims}. Scores: ${erased.scores}.`;
  }

  async function undo(code: string): Promise<string> {
    if (!confirm(`Make ${code} good again?`)) return '';
    await send('POST', `boards/${board}/codes/${encodeURIComponent(code)}/undo`);
    await search();
    return `${code} is good again.`;
  }

  function row(claim: Claim): unknown[] {
    const { email, account, label, code, consentedAt, optIn, redeemedAt } = claim;
    const person = email ?? account ?? code;
    const act = (text: string, work: (person: string) => Promise<string>, subject = person) =>
      subject ? button(text, () => task.run(() => work(subject)), 'quiet', `${text} ${subject}`) : nothing;
    return [
      html`<bdi>${[email, account].filter(Boolean).join(', ') || '—'}</bdi>`,
      html`<bdi>${label}</bdi>`,
      html`<span class="code">${code}</span>`,
      stateOf(claim),
      `${timeText(consentedAt)}${optIn ? ', opted in' : ''}`,
      [act('Export', exportData), act('Erase', erase), redeemedAt ? act('Undo', undo, code) : nothing],
    ];
  }

  const onPerson = (work: (person: string) => Promise<string>) => () => {
    const field = document.querySelector('[name=person]') as HTMLInputElement;
    if (field.reportValidity()) void personTask.run(() => work(field.value.trim()));
  };

  return () => html`
    <section class="card stack">
      <div class="row"><h2 class="grow">Claims</h2>${button('Export as CSV', () => task.run(download))}</div>
      ${lineForm('Address, account or code', 'Search', (text) => task.run(() => search(text.trim())))} ${task.status}
      ${found && table('Claims', ['Person', 'Prize', 'Code', 'State', 'Consent', 'Actions'], found.map(row), query ? '' : 'Nobody has claimed yet.')}
      ${found?.length === 50 ? html`<p class="muted">These are the latest 50. The CSV has them all.</p>` : nothing}
    </section>
    <section class="card stack">
      <h2>One person's data</h2>
      <p class="muted">On every board. After erasing, their code stays good and they still get no second prize.</p>
      <form class="row" @submit=${onSubmit(onPerson(exportData))}>
        <label>Whole address, account or code <input name="person" required autocomplete="off" autocapitalize="off" /></label>
        <button>Export</button>
        ${button('Erase', onPerson(erase), 'danger')}
      </form>
      ${personTask.status}
    </section>
  `;
};
