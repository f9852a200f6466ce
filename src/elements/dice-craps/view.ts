import type { Stat, ViewOf } from '../../kit/index.js';
import { rules } from '../../logic/dice-craps/rules.js';
import type { DiceCrapsState, DiceCrapsStats, DiceCrapsTypes } from '../../logic/dice-craps/types.js';
import { PAYOUT_MS, moveChips } from './chips.js';
import { handler, panel, roll, spotButtons } from './controls.js';
import { Hand } from './input.js';
import { controlsOf } from './keys.js';
import { boardSize } from './layout.js';
import { paint } from './painter.js';
import { isCasino, leftUp, openingScene, type Scene } from './scene.js';
import type { CrapsStage } from './settings.js';
import { CLINK, PAID, RATTLE, SWEPT } from './sounds.js';
import { rollText, signed, spotText, sum } from './wording.js';

const TUMBLE_MS = 900;

const tally = (stage: CrapsStage, { wins, losses }: DiceCrapsStats): Stat => ({
  label: stage.text('tally'),
  value: `${wins}–${losses}`,
});

function scoreboard(stage: CrapsStage, state: DiceCrapsState): Stat[] {
  const { rounds, target } = stage.options;
  const staked = sum(Object.values(state.bets));
  const stats = [
    { label: stage.text('bankroll'), value: state.bankroll },
    isCasino(stage) ? { label: stage.text('on-table'), value: staked } : tally(stage, state),
    { label: stage.text('point'), value: state.point ?? '–' },
    rounds && {
      label: stage.text('round'),
      value: `${Math.min(state.rounds + 1, rounds)}/${rounds}`,
      progress: state.rounds / rounds,
    },
    target && { label: stage.text('target'), value: target, progress: (state.bankroll + staked) / target },
  ];
  return stats.filter((stat) => stat !== 0);
}

function showPayout(stage: CrapsStage, scene: Scene, state: DiceCrapsState): number {
  const latest = state.history[state.history.length - 1];
  const net = sum(state.settled.map((settlement) => settlement.net));
  scene.lastPoint = scene.state.point;
  scene.state = state;
  scene.showsResults = true;
  scene.explained = undefined;
  scene.payout = stage.tween(PAYOUT_MS);
  moveChips(stage, scene);
  if (net) stage.play(net > 0 ? PAID : SWEPT);
  stage.say(rollText(stage, state, latest));
  const goesBack = stage.world.ending ? 0 : sum(leftUp(stage, state.settled).map(({ stake }) => stake));
  if (net) stage.say(`${stage.text('bankroll')} ${stage.number(state.bankroll - goesBack)}`);
  return state.settled.length ? PAYOUT_MS : 0;
}

export function createView(stage: CrapsStage): ViewOf<DiceCrapsTypes> {
  let scene: Scene;
  let hand: Hand;
  const intro = () => stage.text(isCasino(stage) ? 'intro-casino' : 'intro');

  return {
    size: (room) => boardSize(isCasino(stage), room),
    paint: (context) => paint(context, stage, scene),
    layer: () => spotButtons(stage, scene, hand),
    panel: () => panel(stage, scene, hand),
    scoreboard: () => scoreboard(stage, scene.state),
    intro: () => (isCasino(stage) && !stage.touchScreen ? `${intro()} ${stage.text('keys')}` : intro()),
    controls: () => controlsOf(stage, scene, hand),
    // A tap on the dice throws them, which is the only way by pointer where the host has hidden the buttons.
    press: ({ x, y }) =>
      y < (isCasino(stage) ? 64 : 140) && Math.abs(x - stage.size.width / 2) < 75
        ? { release: handler(stage, hand, () => roll(stage)) }
        : undefined,

    reset() {
      scene = openingScene(rules.state(stage.world));
      hand = new Hand(stage, scene);
    },

    show(happening) {
      if (happening.type === 'round-end') return 0;
      if (happening.type === 'payout') return showPayout(stage, scene, happening.state);
      scene.showsResults = false;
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

    // Not in the middle of whatever has just been shown.
    sync: () => queueMicrotask(() => hand.leaveUp()),

    caption() {
      const { state, explained, notice, tool } = scene;
      const latest = state.history.at(-1);
      if (notice) return notice;
      if (explained) return spotText(stage, scene, explained);
      if (tool === 'explain') return stage.text('explain-help');
      if (scene.throws > state.rolls) return '';
      return latest ? rollText(stage, state, latest) : intro();
    },

    summary: ({ reason, score, stats }) => ({
      text: stage.text(`end-${reason}`, { amount: score }),
      stats: [
        { label: stage.text('bankroll'), value: score },
        { label: stage.text('net'), value: signed(stage, stats.net) },
        isCasino(stage) ? { label: stage.text('round'), value: stats.rounds } : tally(stage, stats),
      ],
    }),
  };
}
