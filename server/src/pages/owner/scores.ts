import { html, nothing } from 'lit-html';
import type { searchScores } from '../../campaign/report.js';
import { ask, send, type AnswerOf } from '../shared/api.js';
import { Task, button, timeText } from '../shared/view.js';
import { lineForm, number, save, table, type Section } from './section.js';

type Score = AnswerOf<typeof searchScores>['scores'][number];

export const scores: Section = (board, { boards }) => {
  const task = new Task();
  const isCampaign = boards.find(({ name }) => name === board)?.isCampaign;
  let found: Score[] | undefined;
  let query = '';

  async function search(text = query): Promise<string> {
    found = (await ask<{ scores: Score[] }>('POST', `boards/${board}/scores/search`, { text })).scores;
    query = text;
    return text ? `Found ${found.length}.` : '';
  }
  void task.run(search);

  const download = async () => save(`${board}.csv`, await (await send('GET', `boards/${board}/scores.csv`)).blob());

  const remove = (path: string, question: string) => () =>
    task.run(async () => {
      if (!confirm(question)) return '';
      await send('DELETE', `boards/${board}/scores/${path}`);
      await search();
      return 'Removed.';
    });

  function row({ id, name, account, level, postedAt, measure }: Score): unknown[] {
    const result = `${number(measure.value)} ${measure.name === 'score' ? 'points' : measure.name}`;
    const removeName = remove(`${id}/name`, `Take "${name}" off this player's scores? Nobody can then use it again.`);
    const removeScore = remove(id, `Remove this score of ${result}? A level that only it has won is lost too.`);
    return [
      html`<bdi>${[name, account].filter(Boolean).join(', ') || '—'}</bdi>`,
      result,
      level,
      timeText(postedAt),
      [button('Remove score', removeScore, 'quiet'), name ? button('Remove name', removeName, 'quiet') : nothing],
    ];
  }

  return () => html`
    <section class="card stack">
      <div class="row">
        <h2 class="grow">${query ? 'Scores' : isCampaign ? 'The leaders' : 'The latest scores'}</h2>
        ${button('Export as CSV', () => task.run(download))}
      </div>
      ${lineForm('Name', 'Search', (text) => task.run(() => search(text.trim())))} ${task.status}
      ${found && table('Scores', ['Name', 'Result', 'Level', 'Posted', 'Actions'], found.map(row), query ? '' : 'There are no scores yet.')}
    </section>
  `;
};
