import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { button, ref } from '../../kit/index.js';
import type { Played } from './scene.js';
import type { WuzifeiStage } from './settings.js';
import type { Study } from './study.js';
import type { Table } from './table.js';

/** The list shows no more than this, around the move that is shown. */
const LISTED_PLIES = 300;

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};

const ICONS = {
  flip: 'M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4',
  game: 'M9 9h11v11H9zM5 15H4V4h11v1',
  position: 'M4 4h16v16H4zM4 12h16M12 4v16',
};

function moveList(stage: WuzifeiStage, { study }: Table): TemplateResult {
  const { plies } = stage.world;
  const shown = study.ply ?? plies.length;
  const first = Math.max(0, Math.min(plies.length - LISTED_PLIES, shown - LISTED_PLIES / 2));
  const step = (event: KeyboardEvent) => {
    const by = STEPS[event.key];
    if (!by || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    study.goTo(shown + by);
  };
  const item = (ply: number) => html`
    <li id="ply-${ply + 1}" role="option" aria-selected=${ply + 1 === shown} @click=${() => study.goTo(ply + 1)}>
      ${study.nameOf(ply, !ply)}
    </li>
  `;
  const whenChanged = (played: Played, index: number) => {
    const ply = first + index;
    return guard([study, played, ply + 1 === shown], () => item(ply));
  };
  const name = stage.text('moves');
  const list = html`
    <ol
      ${ref(study.listbox)}
      role="listbox"
      tabindex="0"
      aria-label=${name}
      aria-orientation="horizontal"
      aria-activedescendant=${shown ? `ply-${shown}` : nothing}
      @keydown=${step}
    >
      ${plies.slice(first, first + LISTED_PLIES).map(whenChanged)}
    </ol>
  `;
  return html`
    <div class="move-box">
      <div ${ref(study.list)} class="moves" part="moves">${plies.length ? list : html`<p>${name}</p>`}</div>
    </div>
  `;
}

/** The moves, and the buttons that turn the board and copy from it. */
export function studyRow(stage: WuzifeiStage, table: Table): TemplateResult {
  const flip = () => {
    stage.isFlipped = !stage.isFlipped;
    stage.refresh();
  };
  const copy = async (what: 'game' | 'position') => {
    try {
      await navigator.clipboard.writeText(table.study.textOf(what));
      table.notify('copied');
    } catch {
      table.notify('not-copied');
    }
    stage.refresh();
  };
  const copiers = (['game', 'position'] as const).map((what) =>
    button(stage.text(`copy-${what}`), () => copy(what), { icon: ICONS[what] }),
  );
  return html`<div class="study">${moveList(stage, table)}${button(stage.text('flip'), flip, { icon: ICONS.flip })}${copiers}</div>`;
}

/** White's prospects rise from the bottom. A click goes to that move. */
export function reviewGraph(stage: WuzifeiStage, study: Study): TemplateResult {
  const { judgements = [0, 0], turning } = study.review ?? {};
  const last = Math.max(1, judgements.length - 1);
  const curve = judgements.map((judgement, ply) => `L${ply} ${-judgement}`).join('');
  const cursor = `M${study.ply ?? last} -2V2`;
  const goThere = ({ offsetX, currentTarget }: MouseEvent) =>
    study.review && study.goTo(Math.round((last * offsetX) / (currentTarget as Element).clientWidth));
  return html`
    <div class="review beside-board" part="review" role="img" aria-label=${stage.text('graph')} @click=${goThere}>
      <svg viewBox="0 -1.1 ${last} 2.2" preserveAspectRatio="none" aria-hidden="true">
        <path class="white" d="M0 2${curve}V2z" />
        <path class="level" d="M0 0H${last}" />
        <path class="turning" d=${turning ? `M${turning.ply} -2V2` : nothing} />
        <path class="casing" d=${cursor} />
        <path class="shown" d=${cursor} />
      </svg>
    </div>
  `;
}
