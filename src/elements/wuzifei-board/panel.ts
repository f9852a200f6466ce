import { html, nothing, type TemplateResult } from 'lit';
import { button, picker, type ButtonOptions } from '../../kit/templates/button.js';
import { otherSide } from '../../logic/wuzifei-board/board.js';
import { LEVELS } from '../../logic/wuzifei-board/options.js';
import { LESSONS } from './lessons.js';
import type { Text } from './messages.js';
import { hasSeat, pliesToUndo, seatToMove } from './seats.js';
import type { WuzifeiStage } from './settings.js';
import { reviewGraph, studyRow } from './study-panel.js';
import type { Table } from './table.js';

const LINE_UPS = [
  ['play-white', { white: 'human', black: 'computer' }],
  ['play-black', { white: 'computer', black: 'human' }],
  ['two-players', { white: 'human', black: 'human' }],
] as const;

/** Only the line-ups that agree with the seats which the host has set are offered. */
function pickers(stage: WuzifeiStage): unknown[] {
  const { options } = stage;
  const sides = ['white', 'black'] as const;
  const offered = LINE_UPS.filter(([, seats]) =>
    sides.every((side) => stage.canPick(side) || seats[side] === options[side]),
  );
  const current = offered.find(([, seats]) => sides.every((side) => seats[side] === options[side]));
  const named = <Key extends Text>(keys: readonly Key[]) => keys.map((key) => [key, stage.text(key)] as const);
  return [
    current && offered.length > 1
      ? picker(stage.text('players'), current[0], named(offered.map(([key]) => key)), (key) =>
          stage.pick(Object.fromEntries(LINE_UPS)[key]),
        )
      : nothing,
    stage.canPick('level') && hasSeat(stage, 'computer')
      ? picker(stage.text('level'), options.level, named(LEVELS), (level) => stage.pick({ level }))
      : nothing,
  ];
}

/** Between two players the side to move resigns. */
function resign(stage: WuzifeiStage): void {
  const { turn } = stage.world.position;
  const side = seatToMove(stage) === 'human' ? turn : otherSide(turn);
  const text = stage.text('ask-resign', { side: stage.text(side) });
  stage.ask({ text, yes: stage.text('resign'), act: () => stage.act(`resign ${side}`) });
}

/** The computer answers by the rules. Another person at the same screen is asked. */
function offerDraw(stage: WuzifeiStage): void {
  const act = () => stage.act('draw');
  const text = stage.text(hasSeat(stage, 'computer') ? 'ask-offer' : 'ask-draw');
  stage.ask({ text, yes: stage.text('offer-draw'), act });
}

export const reviewButton = (stage: WuzifeiStage, { study }: Table): unknown =>
  stage.world.plies.length ? button(stage.text('review'), () => study.startReview()) : nothing;

export function panel(stage: WuzifeiStage, table: Table): TemplateResult {
  const { lesson, study } = table;
  const tool = (text: string, enabled: boolean, act: () => void, options?: ButtonOptions) => {
    const onClick = () => {
      act();
      stage.refresh();
    };
    return button(text, onClick, { ...options, disabled: !enabled });
  };
  const isLocal = !hasSeat(stage, 'remote');
  const canResign = stage.interactive && stage.status === 'playing' && hasSeat(stage, 'human');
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
    isLocal ? tool(stage.text('offer-draw'), canResign, () => offerDraw(stage)) : nothing,
    tool(stage.text('resign'), canResign, () => resign(stage)),
  ];
  const isOver = stage.status === 'over' && !stage.busy;
  return html`
    ${studyRow(stage, table)}
    ${study.isReviewing ? reviewGraph(stage, study) : html`<div class="pickers">${pickers(stage)}</div>`}
    <div class="tools">
      ${lesson ? close() : isOver ? afterGame() : inGame()}
      ${tool(learn, stage.isVisitors, () => table.teach(page), { primary: !!lesson || stage.status === 'ready' })}
    </div>
  `;
}
