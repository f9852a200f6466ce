import { html, nothing } from 'lit';
import { picker, placeOver, type Box, type Stat } from '../../kit/index.js';
import { layoutIn } from './layout.js';
import type { WellStage } from './settings.js';

const LEVELS = [1, 2, 3, 4, 5] as const;

const opponentName = ({ text, number }: WellStage, level: number) =>
  `${number(level)} ${text(`opponent-${level as (typeof LEVELS)[number]}`)}`;

/** The text that lies over the case: each tray's name, and the live figures. */
export function labels(stage: WellStage, figures: () => Stat[]): unknown {
  const { text, number, world } = stage;
  const layout = layoutIn(stage);
  const tray = (box: Box | null | undefined, name: string, kinds?: string | null) =>
    box &&
    html`<p class="tray" part="tray" .style=${placeOver(box, layout)}>${name} <span class="unseen">${kinds}</span></p>`;
  const figure = ({ label, value, urgent }: Stat) =>
    html`<dt>${label}</dt><dd class=${urgent ? 'urgent' : ''}>${typeof value === 'number' ? number(value) : value}</dd>`;
  const previewed = world.queue.slice(0, world.ruleSet.previews).map(({ kind }) => kind);
  const { lesson, board } = stage.options;
  return [
    lesson || board ? html`<i class="puzzle" hidden></i>` : nothing,
    tray(layout.hold, text('hold'), world.hold),
    tray(layout.next, text('next'), previewed.join(', ')),
    tray(layout.gauge, text('level')),
    layout.figures &&
      html`<dl class="live" part="figures" .style=${placeOver(layout.figures, layout)}>${figures().map(figure)}</dl>`,
  ];
}

export function opponentPicker(stage: WellStage): unknown {
  const { opponent } = stage.options;
  if (!opponent || !stage.canPick('opponent')) return nothing;
  const label = stage.text('opponent');
  const choices = LEVELS.map((level) => [String(level), opponentName(stage, level)] as const);
  const pick = (level: string) => stage.pick({ opponent: Number(level) });
  return html`<label class="field">${label}${picker(label, String(opponent), choices, pick)}</label>`;
}
