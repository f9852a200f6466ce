import type { Stat, View } from '../../kit/view.js';
import { BETS } from '../../logic/dice-craps/bets.js';
import { chooseAction } from '../../logic/dice-craps/bot.js';
import { rules } from '../../logic/dice-craps/rules.js';
import type { DiceCrapsState, DiceCrapsStats, DiceCrapsTypes } from '../../logic/dice-craps/types.js';
import { PAYOUT_MS, dealChips } from './chips.js';
import { cursorOf, handler, moveCursor, panel, spotButtons } from './controls.js';
import { Hand } from './input.js';
import { boardSize } from './layout.js';
import { paint } from './painter.js';
import { isCasino, openingScene, type Scene } from './scene.js';
import type { CrapsStage } from './settings.js';
import { CLINK, PAID, RATTLE, SWEPT } from './sounds.js';
import { rollText, signed, spotText, sum, verdictText } from './wording.js';

const TUMBLE_MS = 900;

const CLASSIC_KEYS = { Space: 'roll', Enter: 'roll', KeyR: 'roll' };
const CASINO_KEYS = { ...CLASSIC_KEYS, ArrowLeft: 'left', ArrowRight: 'right', ArrowUp: 'up', ArrowDown: 'down', Delete: 'take', Backspace: 'take', KeyU: 'undo' };
const STEPS: Record<string, [across: number, down: number] | undefined> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

const tally = (stage: CrapsStage, { wins, losses }: DiceCrapsStats): Stat => ({ label: stage.text('tally'), value: `${wins}–${losses}` });

function scoreboard(stage: CrapsStage, state: DiceCrapsState): Stat[] {
  const { rounds, target } = stage.options;
  const staked = sum(Object.values(state.bets));
  const stats = [
    { label: stage.text('bankroll'), value: state.bankroll },
    isCasino(stage) ? { label: stage.text('on-table'), value: staked } : tally(stage, state),
    { label: stage.text('point'), value: state.point ?? '–' },
    rounds && { label: stage.text('round'), value: `${Math.min(state.rounds + 1, rounds)}/${rounds}`, progress: state.rounds / rounds },
    target && { label: stage.text('target'), value: target, progress: (state.bankroll + staked) / target },
  ];
  return stats.filter((stat) => stat !== 0);
}

function showPayout(stage: CrapsStage, scene: Scene, state: DiceCrapsState): number {
  const roll = state.history[state.history.length - 1];
  const net = sum(state.settled.map((settlement) => settlement.net));
  scene.lastPoint = scene.state.point;
  scene.state = state;
  scene.showsResults = true;
  scene.explained = undefined;
  scene.payout = stage.tween(PAYOUT_MS);
  dealChips(stage, scene);
  if (net) stage.play(net > 0 ? PAID : SWEPT);
  stage.say(rollText(stage, state, roll));
  if (!isCasino(stage)) stage.say(verdictText(stage, roll));
  if (net) stage.say(`${stage.text('bankroll')} ${stage.number(state.bankroll)}`);
  return state.settled.length ? PAYOUT_MS : 0;
}

export function createView(stage: CrapsStage): View<DiceCrapsTypes> {
  let scene: Scene;
  let hand: Hand;
  const intro = () => stage.text(isCasino(stage) ? 'intro-casino' : 'intro');

  return {
    size: (elementWidth) => boardSize(isCasino(stage), elementWidth),
    paint: (context) => paint(context, stage, scene),
    layer: () => spotButtons(stage, scene, hand),
    panel: () => panel(stage, scene, hand),
    scoreboard: () => scoreboard(stage, scene.state),
    intro: () => (isCasino(stage) ? `${intro()} ${stage.text('keys')}` : intro()),
    createBot: () => ({ pause: 500, next: () => chooseAction(rules.state(stage.world)) }),
    keymap: () => (isCasino(stage) ? CASINO_KEYS : CLASSIC_KEYS),
    // A tap on the dice throws them, which is the only way by pointer where the host has hidden the buttons.
    press: ({ x, y }) => (y < (isCasino(stage) ? 64 : 140) && Math.abs(x - stage.size.width / 2) < 75 ? { release: handler(stage, () => stage.act('roll')) } : undefined),

    reset() {
      scene = openingScene(rules.state(stage.world));
      hand = new Hand(stage, scene);
    },

    show(happening) {
      if (happening.type === 'round-end') return 0;
      if (happening.type === 'payout') return showPayout(stage, scene, happening.state);
      scene.showsResults = false;
      if (happening.type === 'dice-roll') {
        hand.letGo();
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

    caption() {
      const { state, explained } = scene;
      const roll = state.history.at(-1);
      if (explained) return spotText(stage, state, explained);
      if (scene.throws > state.rolls) return '';
      return roll ? rollText(stage, state, roll) : intro();
    },

    summary: ({ reason, score, stats }) => ({
      text: stage.text(`end-${reason}`),
      stats: [
        { label: stage.text('bankroll'), value: score },
        { label: stage.text('net'), value: signed(stage, stats.net) },
        isCasino(stage) ? { label: stage.text('round'), value: stats.rounds } : tally(stage, stats),
      ],
    }),

    keyDown(command, repeat) {
      const step = STEPS[command];
      const { name } = cursorOf(stage, scene);
      if (step) moveCursor(stage, scene, ...step);
      else if (!repeat) handler(stage, () => (command === 'roll' ? stage.act(command) : command === 'undo' ? hand.undo() : BETS[name] && hand.take(name)))();
      return undefined;
    },
  };
}
