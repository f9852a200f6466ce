import { html, nothing } from 'lit-html';
import type { describeReport } from '../../campaign/report.js';
import { ask, send, type AnswerOf } from '../shared/api.js';
import { Task, button, redraw, timeText, untilText } from '../shared/view.js';
import { chart } from './chart.js';
import { number, table, type Section } from './section.js';

export type Report = AnswerOf<typeof describeReport>;
type Figures = Report['total'];

const STATES = { upcoming: 'Not yet open', open: 'Open', closed: 'Closed' };

/** The funnel's steps, each with the way to read it from a day's figures or the total. */
const stepsOf = ({ levels }: Report): [name: string, read: (figures: Figures) => number][] => [
  ['Players', ({ players }) => players],
  ['Games', ({ games }) => games],
  ...levels.map(({ id, label }, at): [string, (figures: Figures) => number] => [
    id ? `Won: ${label || id}` : 'Won',
    ({ wins }) => wins[at],
  ]),
  ['Claims', ({ claims }) => claims],
  ['Redemptions', ({ redemptions }) => redemptions],
];

function funnel(report: Report): unknown {
  const { players } = report.total;
  // One player may have several games, and a claim to each of several prizes.
  const unlike = report.prizes.length > 1 ? ['Games', 'Claims', 'Redemptions'] : ['Games'];
  const rows = stepsOf(report).map(([name, read]) => {
    const [value, isShare] = [read(report.total), !unlike.includes(name)];
    return html`
      <tr>
        <th scope="row" dir="auto">${name}</th>
        <td>${number(value)}</td>
        <td class="wide">${isShare ? html`<progress aria-hidden="true" max=${players || 1} value=${value}></progress>` : nothing}</td>
        <td class="muted">${isShare && players ? `${Math.round((100 * value) / players)}%` : ''}</td>
      </tr>
    `;
  });
  return html`<table class="funnel"><tbody>${rows}</tbody></table>`;
}

export const results: Section = (board, { boards }) => {
  const task = new Task();
  let report: Report | undefined;
  let charted = 0;
  const load = async () => void (report = await ask<Report>('GET', `boards/${board}/report`));
  void task.run(load);

  const retry = async () => {
    await send('POST', `boards/${board}/outbox/retry`);
    return 'They are being sent again.';
  };
  const choose = ({ target }: Event) => {
    charted = (target as HTMLSelectElement).selectedIndex;
    redraw();
  };

  return () => {
    if (!boards.find(({ name }) => name === board)?.isCampaign)
      return html`<p class="card">This board is no campaign, so nothing is counted for it. Its scores are under Scores.</p>`;
    if (!report) return [task.status, task.isBusy ? nothing : button('Try again', () => task.run(load))];
    const { state, opens, closes, zone, days, prizes, failures } = report;
    const steps = stepsOf(report);
    const [name, read] = steps[charted] ?? steps[0];
    const dates = [opens && `from ${timeText(opens, zone)}`, closes && `until ${untilText(closes, zone)}`, `(${zone})`];
    return html`
      <div class="row">
        <p class="grow"><strong class="pill ${state}">${STATES[state]}</strong> ${dates.filter(Boolean).join(' ')}</p>
        ${button('Refresh', () => task.run(load))}
      </div>
      ${task.status}
      ${failures.map(
        ({ kind, count, problem }) => html`
          <div class="card warning row">
            <p class="grow">Undelivered ${kind === 'mail' ? 'mails' : 'webhooks'}: ${number(count)}. ${problem}</p>
            ${button('Send again', () => task.run(retry))}
          </div>
        `,
      )}
      <div class="columns">
        <section class="card"><h2>Funnel</h2>${funnel(report)}</section>
        <section class="card stack">
          <h2>Stock</h2>
          ${prizes.map(
            ({ label, left, claimed, redeemed }) => html`
              <div>
                <p dir="auto"><strong>${label}</strong></p>
                <p><span class="figure">${left === null ? 'No limit' : `${number(left)} left`}</span></p>
                <p class="muted">${number(claimed)} claimed, ${number(redeemed)} redeemed</p>
              </div>
            `,
          )}
          ${prizes.length ? nothing : html`<p class="muted">This board has no prizes.</p>`}
        </section>
      </div>
      <section class="card stack">
        <div class="row">
          <h2 class="grow">By day</h2>
          <select aria-label="Figure to chart" @change=${choose}>${steps.map(([step]) => html`<option>${step}</option>`)}</select>
        </div>
        ${chart(
          name,
          days.map((figures) => [figures.day, read(figures)]),
        )}
        ${table(
          'Figures by day',
          ['Day', ...steps.map(([step]) => step)],
          days.toReversed().map((figures) => [figures.day, ...steps.map(([, of]) => number(of(figures)))]),
          'Nobody has played yet.',
        )}
      </section>
    `;
  };
};
