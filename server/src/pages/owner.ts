// The owner's page. Its address holds the board and the tab, as `#spring/claims`.
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { claims } from './owner/claims.js';
import { codes } from './owner/codes.js';
import { rehearsal } from './owner/rehearsal.js';
import { results } from './owner/results.js';
import { scores } from './owner/scores.js';
import type { Overview, Section } from './owner/section.js';
import { settings } from './owner/settings.js';
import { shops } from './owner/shops.js';
import { ask, credential } from './shared/api.js';
import { behindToken } from './shared/sign-in.js';
import { button, redraw } from './shared/view.js';

const SECTIONS = new Map<string, Section>(
  Object.entries({ results, claims, scores, codes, shops, rehearsal, settings }),
);

let overview: Overview;
let shown: { board: string; tab: string; view(): unknown };

function open(): void {
  const { boards } = overview;
  const [name, asked] = location.hash.slice(1).split('/');
  const board = boards.find((each) => each.name === name) ?? boards.find(({ isCampaign }) => isCampaign) ?? boards[0];
  if (!board) throw new Error('This server has only tables, so there is nothing to manage here');
  const tab = SECTIONS.has(asked) ? asked : 'results';
  shown = { board: board.name, tab, view: (SECTIONS.get(tab) as Section)(board.name, overview) };
}

async function refresh(): Promise<void> {
  overview = await ask<Overview>('GET', 'owner/overview');
}

function view(signOut: () => void): unknown {
  const { board, tab } = shown;
  const { boards, problem } = overview;
  const choose = ({ target }: Event) => (location.hash = `${(target as HTMLSelectElement).value}/${tab}`);
  const link = (name: string) =>
    html`<a href="#${board}/${name}" aria-current=${name === tab ? 'page' : nothing}>${name[0].toUpperCase() + name.slice(1)}</a>`;
  return html`
    <header class="bar">
      <h1>${board}</h1>
      <select aria-label="Board" ?hidden=${boards.length < 2} @change=${choose}>
        ${boards.map(({ name }) => html`<option .selected=${name === board}>${name}</option>`)}
      </select>
      ${button('Sign out', signOut, 'quiet')}
      <nav aria-label="Sections">${[...SECTIONS.keys()].map(link)}</nav>
    </header>
    <main>
      ${problem ? html`<p class="card warning" role="alert">A change to the configuration is not in force. ${problem}</p>` : nothing}
      ${keyed(shown, shown.view())}
    </main>
  `;
}

behindToken({
  title: 'Owner',
  label: "The owner's token (ARCADE_SCORES_TOKEN)",
  view,
  async enter() {
    await refresh();
    open();
    return sessionStorage;
  },
});

addEventListener('hashchange', () => {
  if (!shown || !credential.token) return;
  open();
  redraw();
  // The tab's own request tells of a failure.
  refresh().then(redraw, () => {});
});
