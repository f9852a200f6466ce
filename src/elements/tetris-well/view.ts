import type { View } from '../../kit/view.js';
import { cells, type Grid } from '../../kit/templates/cells.js';
import { touchPad } from '../../kit/templates/touch-pad.js';
import { outline } from '../../logic/tetris-well/pieces.js';
import { ACTIONS, type Action, type LockCue, type TetrisWellTypes } from '../../logic/tetris-well/types.js';
import { isFilled } from '../../logic/tetris-well/well.js';
import { createBot } from './autoplay.js';
import { challenge, liveFigures, namesOf, scoreboard, summaryOf, timeBehind } from './figures.js';
import { Finesse } from './finesse.js';
import { startGesture } from './gestures.js';
import { createHandling } from './input.js';
import { keymapOf } from './keymap.js';
import { labels, opponentPicker } from './labels.js';
import { layoutIn, layoutOf, type Layout } from './layout.js';
import { createPainter, type Painter } from './painter.js';
import type { WellStage } from './settings.js';
import { attackSound, lockSound, sounds } from './sounds.js';

/** Lets the last clear be seen before the end screen covers it. */
const LAST_LOCK_MS = 500;
/** In CSS pixels: from this width, an opponent's well is drawn at full size, unless the touch pad needs the room. */
const WIDE_ROOM = 500;
const MODERN_ONLY: Action[] = ['ccw', 'flip', 'hold'];

const GAMEPAD = {
  left: 'left',
  right: 'right',
  down: 'down',
  up: 'drop',
  a: 'cw',
  b: 'ccw',
  x: 'hold',
  y: 'flip',
  l: 'hold',
  r: 'hold',
};

const PAD_ICONS: Record<Action, string> = {
  left: 'M15 5l-7 7 7 7',
  down: 'M5 9l7 7 7-7',
  right: 'M9 5l7 7-7 7',
  hold: 'M4 8h16l-4-4M20 16H4l4 4',
  ccw: 'M5 12a7 7 0 1 0 2-5L4 10M4 5v5h5',
  cw: 'M19 12a7 7 0 1 1-2-5l3 3M20 5v5h-5',
  flip: 'M5 18v-6a7 7 0 0 1 14 0v6M15 14l4 4 4-4',
  drop: 'M12 3v12M6 10l6 6 6-6M5 21h14',
};

function gridOf({ world, text }: WellStage, { well }: Layout): Grid {
  const { columns, rows, piece } = world;
  const label: Grid['label'] = ({ column, row }) => {
    const y = rows - 1 - row;
    const isPiece = outline(piece).bricks.some(([across, up]) => piece.x + across === column && piece.y + up === y);
    return text(isPiece ? 'piece' : isFilled(world, column, y) ? 'brick' : 'empty', { kind: piece.kind });
  };
  return { columns, rows, box: well, label, selected: () => false, activate: () => undefined };
}

export function createView(stage: WellStage): View<TetrisWellTypes> {
  const { text } = stage;
  let layouts: [narrow: Layout, wide: Layout];
  let painter: Painter;
  let finesse: Finesse;
  /** As of the last clear. */
  let behind: number | undefined;
  let calledOut: string[] = [];

  const keymap = () => keymapOf(stage.options.rules, stage.settings.keys, stage.keyAt);
  /** The classic rules have no hold, and their controls turn one way only. */
  const offered = (actions: Action[]) =>
    actions.filter((action) => stage.world.ruleSet.hasHold || !MODERN_ONLY.includes(action));

  function announce(names: string[], isSpecial: boolean): void {
    calledOut = isSpecial ? names : [];
    if (isSpecial) stage.callout(names.join('\n'));
    names.forEach(stage.say);
  }

  function showLock(cue: LockCue): number {
    const names = namesOf(stage, cue);
    painter.showLock(cue);
    finesse.lock(stage.world, cue);
    if (cue.lines) behind = timeBehind(stage);
    stage.play(lockSound(cue));
    announce(names, names.length > 1 || cue.lines > 1 || cue.spin !== 'none');
    return stage.world.ending ? LAST_LOCK_MS : 0;
  }

  function showOpponentLock(cue: LockCue): number {
    painter.showLock(cue, true);
    if (cue.sent) {
      stage.play(attackSound(cue.sent));
      stage.say(text('incoming', { count: cue.sent }));
    }
    return stage.world.ending ? LAST_LOCK_MS : 0;
  }

  return {
    ...createHandling(stage, (action) => finesse.press(action)),
    size: (room) => layouts[Number(room >= WIDE_ROOM && !stage.touchScreen)],
    reset() {
      layouts = [layoutOf(stage.world, false), layoutOf(stage.world, true)];
      painter = createPainter(stage);
      finesse = new Finesse();
      behind = undefined;
    },
    show(happening) {
      if (happening.type === 'lock') return showLock(happening);
      if (happening.type === 'opponent-lock') return showOpponentLock(happening.lock);
      if (happening.type === 'flood') announce([text('flood')], true);
      if (happening.type === 'level-up') announce([...calledOut, text('level-up', { level: happening.level })], true);
      if (happening.type !== 'line-clear') stage.play(sounds[happening.type]);
      return 0;
    },
    paint: (context) => painter.paint(context),
    createBot: () => createBot(stage),

    scoreboard: () => scoreboard(stage),
    summary: (result) => summaryOf(stage, result, finesse.faults),
    intro: () => text(stage.touchScreen ? 'intro-touch' : 'intro'),
    challenge: () => challenge(stage),
    choices: () => opponentPicker(stage),
    calloutBox: () => layoutIn(stage).callouts,
    layer: () => labels(stage, liveFigures(stage, finesse.faults, behind)),
    // While the game runs the arrows move the piece, so the well is explored cell by cell during a pause.
    grid: () =>
      stage.status === 'paused' && stage.player === 'visitor'
        ? cells(stage, gridOf(stage, layoutIn(stage)))
        : undefined,
    pad() {
      const buttons = (...wanted: Action[]) =>
        offered(wanted).map((action) => ({ command: action, label: text(action), icon: PAD_ICONS[action] }));
      return touchPad(buttons('left', 'right', 'down'), buttons('ccw', 'flip', 'cw', 'hold', 'drop'));
    },

    keymap,
    commands: () =>
      Object.fromEntries(
        ACTIONS.filter((action) => offered([action]).length || Object.values(keymap()).includes(action)).map(
          (action) => [action, text(action)],
        ),
      ),
    continuous: ['left', 'right', 'down'],
    gamepad: () => GAMEPAD,
    press: (point) => startGesture(stage, layoutIn(stage), point),
  };
}
