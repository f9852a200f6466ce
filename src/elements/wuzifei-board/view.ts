import { gridInput, seatPlay, type Stat, type ViewOf } from '../../kit/index.js';
import {
  PIECES,
  countPoints,
  otherSide,
  piecesOf,
  play,
  type Move,
  type Position,
  type Side,
} from '../../logic/wuzifei-board/board.js';
import { POINT_NAMES, readMove } from '../../logic/wuzifei-board/notation.js';
import { isPuzzle } from '../../logic/wuzifei-board/puzzle.js';
import { homeSide, rules, winnerOf } from '../../logic/wuzifei-board/rules.js';
import type {
  PieceCaptureEvent,
  PieceMoveEvent,
  TakeBack,
  WuzifeiBoardTypes,
  WuzifeiBoardReason,
} from '../../logic/wuzifei-board/types.js';
import { commentOn } from './commentary.js';
import { reply, type Engine } from './computer.js';
import { canPickUp, controlsOf, cursorAt, grid, press } from './input.js';
import { BOARD, centreOf } from './layout.js';
import { LESSONS } from './lessons.js';
import { paintScene } from './painter.js';
import { panel, reviewButton } from './panel.js';
import { FLIP_MS, SLIDE_MS, startMotion, type Scene } from './scene.js';
import type { WuzifeiStage } from './settings.js';
import { capture, knock } from './sounds.js';
import { Table } from './table.js';

/** Time to take in the final position before the board makes room for the result. */
const LAST_LOOK_MS = 600;

const count = (position: Position, side: Side) => countPoints(piecesOf(position, side));

function showMove(stage: WuzifeiStage, table: Table, { move: text, side }: PieceMoveEvent): number {
  const move = readMove(text) as Move;
  // While a capture is being chosen, its piece has landed already.
  const start = table.scene.choices ? centreOf(stage, move.to) : table.dropped;
  table.putDown();
  const last = { move, before: table.scene.position };
  table.scene = { position: play(last.before, move), last, motion: startMotion(stage, move, 0, start) };
  stage.play(knock(start || stage.reducedMotion ? 0 : SLIDE_MS / 1000));
  stage.say(stage.text('moved', { side: stage.text(side), from: POINT_NAMES[move.from], to: POINT_NAMES[move.to] }));
  stage.say(commentOn(stage, last));
  return SLIDE_MS + (stage.world.ending && !move.taken ? LAST_LOOK_MS : 0);
}

function showCapture(stage: WuzifeiStage, { scene: { position } }: Table, { kind, points }: PieceCaptureEvent): number {
  stage.play(capture(points.length));
  stage.callout(stage.text(kind));
  stage.say(
    stage.text('took', { points: points.join(', '), white: count(position, 'white'), black: count(position, 'black') }),
  );
  return FLIP_MS + (stage.world.ending ? LAST_LOOK_MS : 0);
}

function showTakeBack(stage: WuzifeiStage, table: Table, { move, position }: TakeBack): number {
  table.putDown();
  table.scene = { position, motion: startMotion(stage, { from: move.to, to: move.from, taken: 0 }) };
  stage.say(stage.text('undone'));
  return SLIDE_MS;
}

const limitText = ({ text, options }: WuzifeiStage) => text('limit-goal', { count: options.plyLimit });

/** The computer replies too soon for a comment on the visitor's move to be read, so that stays unless the reply has one. */
function latestComment(stage: WuzifeiStage, { last }: Scene): string {
  const isReply = last && stage.options[last.before.turn] === 'computer';
  return commentOn(stage, last) || (isReply ? commentOn(stage, stage.world.plies.at(-2)) : '');
}

function pieceCounts(stage: WuzifeiStage, position: Position): Stat[] {
  return (['white', 'black'] as const).map((side) => {
    const value = count(position, side);
    return { label: stage.text(side), value, progress: value / PIECES };
  });
}

const puzzleTitle = ({ options, world, text }: WuzifeiStage): string | undefined =>
  isPuzzle(options) ? text(winnerOf(world.ending) === homeSide(options) ? 'solved' : 'not-solved') : undefined;

/** Who won, and why. A room gives its own words for a ruling. */
function describeEnding(stage: WuzifeiStage, reason: WuzifeiBoardReason): [title: string, text: string] {
  const winner = winnerOf(stage.world.ending);
  const verdict = puzzleTitle(stage);
  if (!winner) return [verdict ?? stage.text('draw'), stage.text(reason === 'ply-limit' ? 'level-at-limit' : reason)];
  return [
    verdict ?? stage.text('wins', { side: stage.text(winner) }),
    stage.text(reason, { side: stage.text(otherSide(winner)) }, ''),
  ];
}

/** The last move is explained like any other. The result follows it where no end screen gives that. */
function closingCaption(stage: WuzifeiStage, scene: Scene, reason: WuzifeiBoardReason, isEndShown?: boolean): string {
  const comment = latestComment(stage, scene);
  if (stage.busy || isEndShown) return comment;
  const [title, text] = describeEnding(stage, reason);
  return comment ? `${comment} ${title}` : [title, text].filter(Boolean).join(' · ');
}

export function createView(stage: WuzifeiStage, engine: Engine): ViewOf<WuzifeiBoardTypes> {
  let table: Table;
  /** The position whose turn has been announced. */
  let announced: Position;
  const seats = seatPlay(stage, rules, () => reply(stage, engine, () => !!table.lesson), { endScreen: 'beside' });

  return {
    ...seats,
    ...gridInput(stage, () => grid(stage, table)),
    size: () => BOARD,
    reset() {
      table?.stopThinking();
      table?.study.stop();
      table = new Table(stage, engine);
      // Fetched ahead, so that it is here before it is wanted, and before a deploy can delete it.
      engine();
      announced = table.scene.position;
      stage.cursor = { column: 2, row: 4 };
    },
    show(happening) {
      table.study.ply = undefined;
      if (happening.type === 'piece-move') return showMove(stage, table, happening);
      return happening.type === 'piece-capture'
        ? showCapture(stage, table, happening)
        : showTakeBack(stage, table, happening);
    },
    paint: (context) => paintScene(context, stage, table.shown),
    sync() {
      const { position } = table.scene;
      table.sync();
      if (stage.busy || position === announced) return;
      announced = position;
      table.scene.last ??= stage.world.plies.at(-1);
      if (stage.interactive && stage.options[position.turn] !== 'computer') stage.say(seats.caption());
    },

    scoreboard() {
      const { ply, scene } = table.study;
      const { position } = scene ?? table.scene;
      const { plyLimit } = stage.options;
      const [white, black] = pieceCounts(stage, position);
      return [
        white,
        {
          label: stage.text('turn'),
          value: stage.world.ending && !stage.busy && !scene ? '–' : stage.text(position.turn),
        },
        black,
        ...(plyLimit ? [{ label: stage.text('plies-left'), value: plyLimit - (ply ?? stage.world.plies.length) }] : []),
      ];
    },
    intro: () => stage.text('intro'),
    challenge: () => (stage.options.plyLimit ? limitText(stage) : stage.text('lesson-goal')),
    caption(isEndShown) {
      const { lesson, notice, scene, study } = table;
      if (lesson) return stage.text(LESSONS[lesson.page][0]);
      if (notice) return stage.text(...notice);
      if (study.caption) return study.caption;
      if (stage.world.ending) return closingCaption(stage, scene, stage.world.ending.reason, isEndShown);
      const turn = seats.caption();
      if (!turn) return commentOn(stage, scene.last);
      if (stage.status === 'ready' && stage.options[scene.position.turn] === 'human')
        return stage.options.plyLimit ? limitText(stage) : stage.text('intro');
      return `${latestComment(stage, scene)} ${turn}`.trim();
    },
    summary({ reason }) {
      const [, text] = describeEnding(stage, reason);
      // The scoreboard and the list of moves stay in view, so the card repeats no figure.
      return { title: puzzleTitle(stage), text, stats: [] };
    },
    choices: () => reviewButton(stage, table),
    panel: () => panel(stage, table, seats),

    controls: () => controlsOf(stage, table),
    press: (place) => press(stage, table, place),
    draggable: (place) => canPickUp(stage, table, place),
    hover: (place) => (place ? cursorAt(stage, table, place) : undefined),
  };
}
