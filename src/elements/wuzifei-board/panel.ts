import { html, nothing, type TemplateResult } from 'lit';
import { button, picker, type ButtonOptions, type SeatHooks } from '../../kit/index.js';
import { LEVELS } from '../../logic/wuzifei-board/options.js';
import { isPuzzle } from '../../logic/wuzifei-board/puzzle.js';
import { LESSONS } from './lessons.js';
import { hasSeat, pliesToUndo } from './seats.js';
import type { WuzifeiStage } from './settings.js';
import { reviewGraph, studyRow } from './study-panel.js';
import type { Table } from './table.js';

function levelPicker(stage: WuzifeiStage): unknown {
  if (!stage.canPick('level') || !hasSeat(stage, 'computer')) return nothing;
  const choices = LEVELS.map((level) => [level, stage.text(level)] as const);
  return picker(stage.text('level'), stage.options.level, choices, (level) => stage.pick({ level }));
}

/** The computer answers by the rules. Another person at the same screen is asked. */
function offerDraw(stage: WuzifeiStage): void {
  const act = () => stage.act('draw');
  const text = stage.text(hasSeat(stage, 'computer') ? 'ask-offer' : 'ask-draw');
  stage.ask({ text, yes: stage.text('offer-draw'), act });
}

export const reviewButton = (stage: WuzifeiStage, { study }: Table): unknown =>
  stage.world.plies.length ? button(stage.text('review'), () => study.startReview()) : nothing;

export function panel(stage: WuzifeiStage, table: Table, seats: SeatHooks): TemplateResult {
  const [players, resign] = seats.panel();
  const { lesson, study } = table;
  const tool = (text: string, enabled: boolean, act: () => void, options?: ButtonOptions) => {
    const onClick = () => {
      act();
      stage.refresh();
    };
    return button(text, onClick, { ...options, disabled: !enabled });
  };
  const isLocal = !hasSeat(stage, 'remote');
  const isWholeGame = isLocal && !isPuzzle(stage.options);
  const canOffer = stage.interactive && stage.status === 'playing' && hasSeat(stage, 'human');
  const page = lesson ? lesson.page + 1 : 0;
  // The last button opens the lessons and then turns their pages, so that it keeps the focus throughout.
  const learn = !lesson
    ? stage.text('learn')
    : page < LESSONS.length
      ? `${stage.text('next')} ${page}/${LESSONS.length}`
      : stage.text(stage.status === 'over' ? 'done' : 'play');
  const close = () => tool(stage.text('close'), true, () => table.teach(-1));
  const canRetry = study.ply !== undefined && isLocal;
  const afterGame = () =>
    study.isReviewing
      ? tool(stage.text('try-again'), canRetry, () => study.tryAgain(), { kind: 'long' })
      : reviewButton(stage, table);
  const inGame = () => [
    isLocal ? tool(stage.text('undo'), pliesToUndo(stage) > 0, () => table.undo()) : nothing,
    isLocal ? tool(stage.text('hint'), table.canHint, () => table.hint()) : nothing,
    isWholeGame ? tool(stage.text('offer-draw'), canOffer, () => offerDraw(stage)) : nothing,
    resign,
  ];
  const isOver = stage.status === 'over' && !stage.busy;
  return html`
    ${study.isReviewing ? reviewGraph(stage, study) : nothing}${studyRow(stage, table)}
    <div class="pickers">${players}${levelPicker(stage)}</div>
    <div class="tools">
      ${lesson ? close() : isOver ? afterGame() : inGame()}
      ${tool(learn, stage.isVisitors, () => table.teach(page), { primary: !!lesson || (stage.status === 'ready' && isWholeGame) })}
    </div>
  `;
}
