import { html, nothing, type TemplateResult } from 'lit';
import { button, picker } from '../../kit/widgets/button.js';
import { otherSide } from '../../logic/wuzifei-board/board.js';
import { writeMove } from '../../logic/wuzifei-board/notation.js';
import { LEVELS } from '../../logic/wuzifei-board/options.js';
import { LESSONS } from './lessons.js';
import type { Text } from './messages.js';
import { hasSeat, pliesToUndo, seatToMove } from './seats.js';
import type { WuzifeiStage } from './settings.js';
import type { Table } from './table.js';

/** The list shows no more than this; `state.played` has them all. */
const LISTED_PLIES = 300;

const LINE_UPS = [
  ['play-white', { white: 'human', black: 'computer' }],
  ['play-black', { white: 'computer', black: 'human' }],
  ['two-players', { white: 'human', black: 'human' }],
] as const;

function moveList(stage: WuzifeiStage): TemplateResult {
  const { plies } = stage.world;
  const first = Math.max(0, plies.length - LISTED_PLIES);
  const offset = plies[0]?.before.turn === 'black' ? 1 : 0;
  const items = plies.slice(first).map(({ move, before }, index) => {
    const number = before.turn === 'white' ? `${(first + index + offset) / 2 + 1}. ` : '';
    return html`<li><small>${number}</small>${writeMove(move)}</li>`;
  });
  const name = stage.text('moves');
  const content = plies.length ? html`<ol>${items}</ol>` : html`<p>${name}</p>`;
  return html`<div class="moves" part="moves" role="group" tabindex="0" aria-label=${name}>${content}</div>`;
}

/** Only the line-ups that agree with the seats which the host has set are offered. */
function pickers(stage: WuzifeiStage): unknown[] {
  const { options } = stage;
  const sides = ['white', 'black'] as const;
  const offered = LINE_UPS.filter(([, seats]) => sides.every((side) => stage.canPick(side) || seats[side] === options[side]));
  const current = offered.find(([, seats]) => sides.every((side) => seats[side] === options[side]));
  const named = <Key extends Text>(keys: readonly Key[]) => keys.map((key) => [key, stage.text(key)] as const);
  return [
    current && offered.length > 1
      ? picker(stage.text('players'), current[0], named(offered.map(([key]) => key)), (key) => stage.pick(Object.fromEntries(LINE_UPS)[key]))
      : nothing,
    stage.canPick('level') && hasSeat(stage, 'computer')
      ? picker(stage.text('level'), options.level, named(LEVELS), (level) => stage.pick({ level }))
      : nothing,
  ];
}

/** Between two players the side to move resigns. */
function resign(stage: WuzifeiStage, table: Table): void {
  const { turn } = stage.world.position;
  if (table.resigning) stage.act(`resign ${seatToMove(stage) === 'human' ? turn : otherSide(turn)}`);
  else stage.say(stage.text('confirm'));
  table.resigning = stage.interactive;
}

export function panel(stage: WuzifeiStage, table: Table): TemplateResult {
  const { lesson, resigning } = table;
  const tool = (text: string, enabled: boolean, act: () => void, kind?: string) => {
    const onClick = () => {
      act();
      stage.refresh();
    };
    return button(text, onClick, { disabled: !enabled, kind });
  };
  const isLocal = !hasSeat(stage, 'remote') && !lesson;
  const canResign = stage.interactive && stage.status === 'playing' && hasSeat(stage, 'human');
  const page = lesson ? lesson.page + 1 : 0;
  // The last button opens the lessons and then turns their pages, so that it keeps the focus throughout.
  const learn = !lesson ? stage.text('learn') : page < LESSONS.length ? `${stage.text('next')} ${page}/${LESSONS.length}` : stage.text('play');
  return html`
    ${moveList(stage)}
    <div class="pickers">${pickers(stage)}</div>
    <div class="tools">
      ${isLocal ? tool(stage.text('undo'), pliesToUndo(stage) > 0, () => table.undo()) : nothing}
      ${isLocal ? tool(stage.text('hint'), table.canHint, () => table.hint()) : nothing}
      ${lesson
        ? tool(stage.text('close'), true, () => table.teach(-1))
        : tool(stage.text(resigning ? 'confirm' : 'resign'), canResign, () => resign(stage, table), resigning ? 'urgent' : '')}
      ${tool(learn, stage.interactive, () => table.teach(page), lesson || stage.status === 'ready' ? 'primary' : '')}
    </div>
  `;
}
