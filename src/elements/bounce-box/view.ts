import { clockText, timeAllowed, type Stat, type ViewOf } from '../../kit/index.js';
import { timeLeft } from '../../logic/bounce-box/rules.js';
import type { BounceBoxTypes } from '../../logic/bounce-box/types.js';
import { createBoot } from './boot.js';
import { createCrowd } from './crowd.js';
import { showHappening } from './feedback.js';
import { createHand } from './hand.js';
import type { Input } from './input.js';
import type { Text } from './messages.js';
import { boardSize, paint, stillPicture, type Picture } from './painter.js';
import { isJuggle, type BounceStage } from './settings.js';

const URGENT_SECONDS = 5;

function scoreboard(stage: BounceStage): Stat[] {
  const { world, options, score } = stage;
  const juggle = isJuggle(stage);
  const goal = juggle ? options.target : options.bounceLimit;
  const wind = Math.round((20 * world.gust) / options.gravity[1]);
  const left = timeLeft(world);
  const stats: Stat[] = [{ label: stage.text(juggle ? 'kicks' : 'bounces'), value: score, goal }];
  if (juggle) stats.push({ label: stage.text('wind'), value: wind < 0 ? `← ${-wind}` : wind > 0 ? `${wind} →` : 0 });
  else stats.push({ label: stage.text('balls'), value: options.balls });
  if (left !== null)
    stats.push({ label: stage.text('time'), value: clockText(Math.ceil(left)), urgent: left <= URGENT_SECONDS });
  return stats;
}

function intro(stage: BounceStage): string {
  if (isJuggle(stage)) return stage.text(stage.touchScreen ? 'intro-juggle-touch' : 'intro-juggle');
  return stage.text(stage.touchScreen ? 'intro-touch' : 'intro-classic');
}

export function createView(stage: BounceStage): ViewOf<BounceBoxTypes> {
  const crowd = createCrowd(stage);
  const stat = (key: Text | 'time', value: string | number): Stat => ({ label: stage.text(key), value });
  let picture: Picture;
  let input: Input;

  return {
    size: () => boardSize(stage),
    reset() {
      picture = stillPicture();
      input = (isJuggle(stage) ? createBoot : createHand)(stage, picture);
    },
    show: (happening) => showHappening(stage, picture, happening),
    paint: (context) => paint(context, stage, picture, crowd),

    scoreboard: () => scoreboard(stage),
    intro: () => intro(stage),
    caption: () => (isJuggle(stage) ? stage.text('juggle-tip') : intro(stage)),
    challenge() {
      const { target, bounceLimit, timeLimit } = stage.options;
      const goal = isJuggle(stage)
        ? stage.text(target ? 'goal-kicks' : 'goal-endless', { count: target })
        : bounceLimit && stage.text('goal-bounces', { count: bounceLimit });
      return [goal, timeAllowed(stage.text, timeLimit)].filter(Boolean).join(' ');
    },
    summary: ({ reason, score, stats }) => ({
      title: stage.text(`title-${reason}`),
      text: stage.text(reason === 'dropped' && !score ? 'end-no-kick' : `end-${stage.options.rules}`, { count: score }),
      stats: [
        ...(isJuggle(stage) ? [stat('kicks', score), stat('misses', stats.misses)] : [stat('bounces', score)]),
        stat('time', clockText(stats.seconds)),
      ],
    }),

    controls: () => input.controls(),
    tick: () => input.tick?.(),
    press: (point) => input.press?.(point),
    draggable: (point) => input.draggable?.(point) ?? false,
    hover: (point) => input.hover?.(point),
  };
}
