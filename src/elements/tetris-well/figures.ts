import { clockText, timeAllowed, type Stat, type Summary } from '../../kit/index.js';
import type { Result } from '../../kit/rules/index.js';
import { rules } from '../../logic/tetris-well/rules.js';
import type { TetrisWellTypes } from '../../logic/tetris-well/types.js';
import type { WellStage } from './settings.js';

const URGENT_SECONDS = 10;

const fixed = ({ number }: WellStage, value: number, digits: number, signDisplay?: 'always') =>
  number(value, { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay });

export function scoreboard({ text, score, world, options }: WellStage): Stat[] {
  const { lines, level, seconds, pieces } = rules.stats(world);
  const { target, lines: goal, timeLimit, garbage, pieceLimit } = options;
  const timeLeft = Math.ceil(timeLimit - seconds);
  const time = {
    label: text('time'),
    value: clockText(timeLimit ? timeLeft : seconds),
    urgent: timeLimit > 0 && timeLeft <= URGENT_SECONDS,
  };
  if (world.opponent) {
    const attacks = [
      { label: text('attack'), value: world.attack },
      { label: text('against'), value: world.opponent.side.attack },
    ];
    const strength = world.opponent.player ? [{ label: text('opponent'), value: options.opponent as number }] : [];
    return [...attacks, ...strength, time];
  }
  const figures: Stat[] = [
    { label: text('score'), value: score, goal: target },
    garbage && !goal
      ? { label: text('dug'), value: garbage - world.garbageLeft, goal: garbage }
      : { label: text('lines'), value: lines, goal },
  ];
  if (!pieceLimit) return [...figures, { label: text('level'), value: level }, time];
  return [...figures, { label: text('pieces-left'), value: pieceLimit - pieces }, ...(timeLimit ? [time] : [])];
}

/** Seconds behind the stored best, had that been run at an even pace; undefined where there is no such time. */
export function timeBehind({ best, world, options: { garbage, lines } }: WellStage): number | undefined {
  const share = Math.max(garbage && 1 - world.garbageLeft / garbage, lines && world.lines / lines);
  // At the end, this game may be the best itself.
  return best?.lowerIsBetter && share && !world.ending ? rules.stats(world).seconds - best.value * share : undefined;
}

const faultsFigure = ({ text }: WellStage, value?: number): Stat[] =>
  value === undefined ? [] : [{ label: text('faults'), value }];

/** What stands beside the well. */
export function liveFigures(stage: WellStage, faults?: number, behind?: number): Stat[] {
  const { text, world } = stage;
  const { seconds, piecesPerSecond } = rules.stats(world);
  return [
    ...(behind === undefined
      ? []
      : [{ label: text('behind'), value: fixed(stage, behind, 1, 'always'), urgent: behind > 0 }]),
    // A page's first formatter is slow to make, and the start screen needs none.
    { label: text('pace'), value: seconds && fixed(stage, piecesPerSecond, 2) },
    { label: text('attack-rate'), value: seconds && fixed(stage, (60 * world.attack) / Math.max(1, seconds), 1) },
    ...faultsFigure(stage, faults),
  ];
}

function goalOf({ text, options: { lines, target, garbage, opponent } }: WellStage): string {
  const own = lines && target ? 'goal-either' : lines ? 'goal-lines' : target ? 'goal-target' : 'goal-endless';
  return text(opponent ? 'goal-versus' : garbage ? 'goal-garbage' : own, { count: garbage || lines, target });
}

export function challenge(stage: WellStage): string {
  const { text } = stage;
  const { lesson, timeLimit, pieceLimit } = stage.options;
  const pieces = pieceLimit ? text('pieces-allowed', { count: pieceLimit }) : '';
  return [lesson && text(`lesson-${lesson}`), goalOf(stage), pieces, timeAllowed(text, timeLimit)]
    .filter(Boolean)
    .join(' ');
}

/** What was left to do in a lost lesson or puzzle, as a title. */
function missOf(stage: WellStage): string | undefined {
  const { lessonLeft, options } = stage.world;
  if (!options.lesson && !options.pieceLimit) return undefined;
  return (lessonLeft ? stage.text(`lesson-${lessonLeft}`) : goalOf(stage)).replace(/[.。]$/, '');
}

/** The game went on past its goal, since the lesson's move was still to be made. */
function lacksOnlyLesson({ world, options: { lines, target, garbage } }: WellStage): boolean {
  const goals = [lines && world.lines >= lines, target && world.score >= target, garbage && !world.garbageLeft];
  return !!world.lessonLeft && goals.some(Boolean);
}

export function summaryOf(
  stage: WellStage,
  { outcome, reason, score, stats, measure }: Result<TetrisWellTypes>,
  faults?: number,
): Summary {
  const { text } = stage;
  const time = { label: text('time'), value: clockText(stats.seconds, 2) };
  const pace = { label: text('pace'), value: fixed(stage, stats.piecesPerSecond, 2) };
  // A room gives its own words for a ruling.
  const ending = text(lacksOnlyLesson(stage) ? 'end-no-lesson' : `end-${reason}`, {}, '');
  const points = { label: text('score'), value: score };
  if (stats.attack !== undefined)
    return { text: ending, stats: [time, { label: text('attack'), value: stats.attack }, pace] };
  if (measure?.lowerIsBetter) return { text: ending, stats: [time, pace, ...faultsFigure(stage, faults), points] };
  return {
    title: outcome === 'lose' ? missOf(stage) : undefined,
    text: ending,
    stats: [points, { label: text('lines'), value: stats.lines }, time, pace],
  };
}
