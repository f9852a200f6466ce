import type { Control, Gesture, Grid, Point } from '../../kit/index.js';
import { landings, piecesOf, routes, type Move } from '../../logic/wuzifei-board/board.js';
import { POINT_NAMES, writeMove } from '../../logic/wuzifei-board/notation.js';
import { listPoints } from './commentary.js';
import { CELLS, cellOf, pointAt, pointOfCell } from './layout.js';
import { routePoints } from './scene.js';
import { hasSeat, isVisitorsTurn } from './seats.js';
import type { WuzifeiStage } from './settings.js';
import { pickUp } from './sounds.js';
import type { Table } from './table.js';

/** A press that moves less than this is a tap. */
const DRAG_DISTANCE = 14;

const has = (mask: number, point: number | undefined) => point !== undefined && ((mask >> point) & 1) === 1;

function openTo({ world: { position } }: WuzifeiStage, from: number | undefined): number {
  return has(position.own, from) ? landings(from as number, position.own | position.foe) : 0;
}

const choiceAt = ({ scene }: Table, point: number | undefined) =>
  scene.choices?.find((move) => point !== move.to && routePoints(move).includes(point as number));

const describeChoice = (stage: WuzifeiStage, choices: Move[], move: Move) =>
  stage.text('route', { number: choices.indexOf(move) + 1, points: listPoints(move.taken) });

export function canPickUp(stage: WuzifeiStage, table: Table, place: Point): boolean {
  return (
    isVisitorsTurn(stage) &&
    table.shown === table.scene &&
    !table.scene.choices &&
    openTo(stage, pointAt(stage, place)) !== 0
  );
}

const playMove = (stage: WuzifeiStage, move: Move) => void stage.act(writeMove(move));

function backOut(stage: WuzifeiStage, table: Table): void {
  table.putDown();
  stage.say(stage.text('cancelled'));
}

/** A tap, a drop or Enter on a point: it chooses a piece, where it goes, or what it captures. */
function touchPoint(stage: WuzifeiStage, table: Table, point: number | undefined): void {
  if (table.lesson) return table.teach(table.lesson.page + 1);
  if (table.study.scene) return table.study.goTo(Infinity);
  if (!isVisitorsTurn(stage)) return;
  stage.skip();
  const { position } = stage.world;
  const { chosen, choices } = table.scene;
  const choice = choiceAt(table, point);
  if (choice) return playMove(stage, choice);
  if (choices || point === undefined || point === chosen) return backOut(stage, table);

  if (has(position.own, point)) {
    const open = openTo(stage, point);
    table.putDown();
    if (!open) return table.notify('stuck');
    table.scene.chosen = point;
    stage.play(pickUp);
    stage.say(stage.text('chosen', { point: POINT_NAMES[point], points: listPoints(open) }));
  } else if (chosen === undefined) {
    table.notify('pick-piece', { side: stage.text(position.turn) });
  } else if (has(openTo(stage, chosen), point)) {
    const moves = routes(position, chosen, point);
    if (moves.length === 1) return playMove(stage, moves[0]);
    table.scene.choices = moves;
    table.notify('pick-route');
    for (const move of moves) stage.say(describeChoice(stage, moves, move));
  } else {
    table.notify('no-path');
  }
}

export function press(stage: WuzifeiStage, table: Table, start: Point): Gesture {
  const from = pointAt(stage, start);
  const touch = (place: Point) => {
    const point = pointAt(stage, place);
    if (point !== undefined) stage.cursor = cellOf(stage, point);
    touchPoint(stage, table, point);
  };
  if (!canPickUp(stage, table, start)) return { release: touch };

  const wasChosen = table.scene.chosen === from;
  if (!wasChosen) touch(start);
  // An action replaces the scene, and so ends this gesture's hold on the piece.
  const { scene } = table;
  return {
    move(place) {
      if (scene.held || Math.hypot(place.x - start.x, place.y - start.y) > DRAG_DISTANCE) scene.held = place;
    },
    release(place) {
      const { held } = scene;
      const point = pointAt(stage, place);
      scene.held = undefined;
      if (scene !== table.scene || scene.chosen !== from || (point === from && (held || !wasChosen))) return;
      if (point !== from && has(scene.position.own, point)) return table.notify('no-path');
      table.dropped = held;
      touch(place);
      table.dropped = undefined;
    },
    cancel: () => (scene.held = undefined),
  };
}

export function cursorAt(stage: WuzifeiStage, table: Table, place: Point): string | undefined {
  const { held, chosen, choices } = table.scene;
  const point = pointAt(stage, place);
  const isTarget = choices ? choiceAt(table, point) : has(openTo(stage, chosen), point);
  return held ? 'grabbing' : isTarget || canPickUp(stage, table, place) ? 'pointer' : undefined;
}

/** Each returns false where it has nothing to do now. */
export function controlsOf(stage: WuzifeiStage, table: Table): Control[] {
  const inPlay = (work: () => unknown) => (repeat: boolean) => repeat || (!table.lesson && work());

  function back(): false | undefined {
    if (table.lesson) table.teach(-1);
    else if (table.study.scene) table.study.goTo(Infinity);
    else if (table.scene.chosen !== undefined) backOut(stage, table);
    else return false;
    return undefined;
  }

  function capture(index: number): false | undefined {
    const choice = table.scene.choices?.[index];
    return choice ? playMove(stage, choice) : false;
  }

  const aids: Control[] = [
    { command: 'undo', label: stage.text('undo'), keys: ['KeyU'], buttons: ['x'], press: inPlay(() => table.undo()) },
    { command: 'hint', label: stage.text('hint'), keys: ['KeyH'], buttons: ['y'], press: inPlay(() => table.hint()) },
  ];
  return [
    { command: 'back', keys: ['Escape'], press: (repeat) => repeat || back() },
    ...(hasSeat(stage, 'remote') ? [] : aids),
    // A point lies on at most four lines, so a move has at most four captures.
    ...[...'1234'].map((digit, index) => ({
      command: digit,
      keys: [`Digit${digit}`, `Numpad${digit}`],
      press: inPlay(() => capture(index)),
    })),
  ];
}

function describePoint(stage: WuzifeiStage, table: Table, point: number): string {
  const { position } = table.shown;
  const { chosen, choices } = table.shown === table.scene ? table.scene : { chosen: undefined, choices: undefined };
  const choice = choiceAt(table, point);
  let content = stage.text(
    (['white', 'black'] as const).find((side) => has(piecesOf(position, side), point)) ?? 'empty',
  );
  if (choices && choice) content = describeChoice(stage, choices, choice);
  if (!choices && has(openTo(stage, chosen), point)) {
    content = stage.text(routes(position, chosen as number, point)[0].taken ? 'can-capture' : 'can-land');
  }
  return stage.text('point', { point: POINT_NAMES[point], content });
}

export const grid = (stage: WuzifeiStage, table: Table): Grid => ({
  columns: 5,
  rows: 5,
  box: CELLS,
  label: (cell) => describePoint(stage, table, pointOfCell(stage, cell)),
  selected: (cell) => pointOfCell(stage, cell) === table.scene.chosen,
  activate: (cell) => touchPoint(stage, table, pointOfCell(stage, cell)),
});
