import { gridLabels, keyInput, type Grid, type ViewOf } from '../../kit/index.js';
import { outline } from '../../logic/tetris-well/pieces.js';
import type { Action, LockCue, TetrisWellTypes } from '../../logic/tetris-well/types.js';
import { isFilled } from '../../logic/tetris-well/well.js';
import { namesOf, quietBox, strengthOf } from './callouts.js';
import { controlsOf } from './controls.js';
import { challenge, liveFigures, scoreboard, summaryOf, timeBehind } from './figures.js';
import { Finesse } from './finesse.js';
import { startGesture } from './gestures.js';
import { repeatHeldMoves } from './input.js';
import { labels, opponentPicker } from './labels.js';
import { hasWideRoom, layoutIn, layoutOf, type Layout } from './layout.js';
import { createPainter, type Painter } from './painter.js';
import type { WellStage } from './settings.js';
import { attackSound, lockSound, sounds } from './sounds.js';

/** Lets the last clear be seen before the end screen covers it. */
const LAST_LOCK_MS = 500;

function gridOf({ world, text }: WellStage, { well }: Layout): Omit<Grid, 'activate'> {
  const { columns, rows, piece } = world;
  const label: Grid['label'] = ({ column, row }) => {
    const y = rows - 1 - row;
    const isPiece = outline(piece).bricks.some(([across, up]) => piece.x + across === column && piece.y + up === y);
    return text(isPiece ? 'piece' : isFilled(world, column, y) ? 'brick' : 'empty', { kind: piece.kind });
  };
  return { columns, rows, box: well, label };
}

function introOf({ text, touchScreen, world }: WellStage): string {
  if (!touchScreen) return text('intro');
  return world.ruleSet.hasHold ? `${text('intro-touch')} ${text('intro-hold')}` : text('intro-touch');
}

export function createView(stage: WellStage): ViewOf<TetrisWellTypes> {
  const { text } = stage;
  let layouts: [narrow: Layout, wide: Layout];
  let painter: Painter;
  /** None where some of the game's presses were not seen here: in a replay, or after a reload. */
  let finesse: Finesse | undefined;
  /** As of the last clear. */
  let behind: number | undefined;
  /** The last lock's callout, which a new level joins. */
  let calledOut = { names: [] as string[], strength: 0 };

  function play(action: Action): void {
    finesse?.press(action);
    stage.act(action);
  }

  function announce(names: string[], strength: number): void {
    calledOut = { names: strength ? names : [], strength };
    if (strength) stage.callout(names.join('\n'), quietBox(stage), strength);
    names.forEach(stage.say);
  }

  function showLock(cue: LockCue): number {
    painter.showLock(cue);
    finesse?.lock(stage.world, cue);
    if (cue.lines) behind = timeBehind(stage);
    stage.play(lockSound(cue));
    announce(namesOf(stage, cue), strengthOf(cue));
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
    size: (room) => layouts[Number(hasWideRoom(stage, room))],
    reset() {
      layouts = [layoutOf(stage.world, false), layoutOf(stage.world, true)];
      painter = createPainter(stage);
      finesse = stage.isVisitors && !stage.world.ticks ? new Finesse() : undefined;
      behind = undefined;
    },
    show(happening) {
      if (happening.type === 'lock') return showLock(happening);
      if (happening.type === 'opponent-lock') return showOpponentLock(happening.lock);
      if (happening.type === 'flood') announce([text('flood')], 1);
      if (happening.type === 'level-up')
        announce([...calledOut.names, text('level-up', { level: happening.level })], calledOut.strength || 1);
      if (happening.type !== 'line-clear') stage.play(sounds[happening.type]);
      return 0;
    },
    paint: (context) => painter.paint(context),

    scoreboard: () => scoreboard(stage),
    summary: (result) => summaryOf(stage, result, finesse?.faults),
    intro: () => introOf(stage),
    challenge: () => challenge(stage),
    choices: () => opponentPicker(stage),
    layer: () => labels(stage, () => liveFigures(stage, finesse?.faults, behind)),
    // While the game runs the arrows move the piece, so the well is explored cell by cell during a pause.
    ...gridLabels(stage, () =>
      stage.status === 'paused' && stage.isVisitors ? gridOf(stage, layoutIn(stage)) : undefined,
    ),

    ...keyInput(stage, (keyAt) => controlsOf(stage, keyAt, play)),
    tick: () => repeatHeldMoves(stage),
    press: (point) => startGesture(stage, layoutIn(stage), point),
  };
}
