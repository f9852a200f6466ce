import type { ViewOf } from '../../kit/index.js';
import { rules } from '../../logic/dice-craps/rules.js';
import type { DiceCrapsState, DiceCrapsTypes } from '../../logic/dice-craps/types.js';
import { PAYOUT_MS, moveChips } from './chips.js';
import { handler, panel, roll, spotButtons } from './controls.js';
import { Hand } from './input.js';
import { controlsOf } from './keys.js';
import { boardSize } from './layout.js';
import { netResult } from './net-result.js';
import { paint } from './painter.js';
import { diceArea, isCasino, isOver, leftUp, openingScene, type Scene } from './scene.js';
import type { CrapsStage } from './settings.js';
import { CLINK, PAID, RATTLE, SWEPT } from './sounds.js';
import { scoreboard, summary } from './summary.js';
import { netOf, resultText, rollText, spotText, sum } from './wording.js';

const TUMBLE_MS = 900;

function showPayout(stage: CrapsStage, scene: Scene, state: DiceCrapsState): number {
  const latest = state.history[state.history.length - 1];
  const net = netOf(state);
  scene.lastPoint = scene.state.point;
  scene.state = state;
  scene.explained = undefined;
  scene.payout = stage.tween(PAYOUT_MS);
  moveChips(stage, scene);
  if (net) stage.play(net > 0 ? PAID : SWEPT);
  stage.say(rollText(stage, state, latest));
  if (state.settled.length > 1)
    stage.say(state.settled.map((each) => resultText(stage, each, sum(latest.dice))).join(' '));
  const goesBack = sum(leftUp(stage, state.settled).map(({ stake }) => stake));
  const isLast = stage.world.ending && state.rolls === stage.world.rolls;
  if (net)
    stage.say(`${stage.text('bankroll')} ${stage.number(isLast ? stage.world.score : state.bankroll - goesBack)}`);
  return state.settled.length ? PAYOUT_MS : 0;
}

/** The player leaves with the stakes that are still up, so the bankroll ends as the score that the end screen shows. */
function clearTableIfOver(stage: CrapsStage, scene: Scene): void {
  if (isOver(stage)) scene.state = { ...scene.state, bets: {}, bankroll: stage.world.score };
}

export function createView(stage: CrapsStage): ViewOf<DiceCrapsTypes> {
  let scene: Scene;
  let hand: Hand;
  const intro = () => stage.text(isCasino(stage) ? 'intro-casino' : 'intro');

  return {
    size: (room) => boardSize(isCasino(stage), room),
    paint: (context) => paint(context, stage, scene),
    layer: () => [spotButtons(stage, scene, hand), netResult(stage, scene)],
    panel: () => panel(stage, scene, hand),
    scoreboard: () => scoreboard(stage, scene.state),
    intro: () => (isCasino(stage) && !stage.touchScreen ? `${intro()} ${stage.text('keys')}` : intro()),
    controls: () => controlsOf(stage, scene, hand),
    // A tap on the dice throws them, which is the only way by pointer where the host has hidden the buttons.
    press({ x, y }) {
      const dice = diceArea(stage);
      const isOnDice = y < dice.y + 2 * dice.half && Math.abs(x - dice.x) < 75;
      return isOnDice ? { release: handler(stage, hand, () => roll(stage, hand)) } : undefined;
    },

    reset() {
      scene = openingScene(rules.state(stage.world));
      hand = new Hand(stage, scene);
      clearTableIfOver(stage, scene);
    },

    show(happening) {
      if (happening.type === 'round-end') return 0;
      if (happening.type === 'payout') return showPayout(stage, scene, happening.state);
      scene.showsDetails = false;
      scene.notice = undefined;
      if (happening.type === 'dice-roll') {
        hand.rolled();
        scene.dice = happening.dice;
        scene.throws++;
        scene.explained = undefined;
        scene.tumble = stage.tween(TUMBLE_MS);
        stage.play(RATTLE);
        return TUMBLE_MS;
      }
      scene.state = happening.state;
      stage.play(CLINK);
      return 0;
    },

    sync() {
      clearTableIfOver(stage, scene);
      // Not in the middle of whatever has just been shown.
      queueMicrotask(() => hand.leaveUp());
    },

    caption() {
      const { state, explained, notice, tool } = scene;
      const latest = state.history.at(-1);
      if (notice) return notice;
      if (explained) return spotText(stage, scene, explained);
      if (tool === 'explain') return stage.text('explain-help');
      if (scene.throws > state.rolls) return '';
      return latest ? rollText(stage, state, latest) : intro();
    },

    summary: (result) => summary(stage, rules.state(stage.world), result),
  };
}
