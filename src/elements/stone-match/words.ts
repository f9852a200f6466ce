import { clockText, timeAllowed, type Stat, type Summary, type TextValues } from '../../kit/index.js';
import type { Result } from '../../kit/rules/index.js';
import { BOMB, COLUMN, CRATE, CRATE_HIT, HOLE, KIND, PHONE, PRISM, ROW } from '../../logic/stone-match/board.js';
import { rowsToExit } from '../../logic/stone-match/board.js';
import type { Goal } from '../../logic/stone-match/goals.js';
import { cellName } from '../../logic/stone-match/notation.js';
import { isMet, withScore } from '../../logic/stone-match/quest.js';
import { timeLeft } from '../../logic/stone-match/rules.js';
import type { StoneMatchTypes } from '../../logic/stone-match/types.js';
import type { Text } from './messages.js';
import { isQuest, type Scene } from './scene.js';
import type { Kind, StoneStage } from './types.js';

export const LAST_SECONDS = 10;
export const LAST_MOVES = 3;

/** A message that may name the phone, frost or a crate, by the host's word for it. */
const phrase = (stage: StoneStage, key: Text, values?: TextValues): string =>
  stage.text(key, { token: stage.text('token'), frost: stage.text('frost'), crate: stage.text('crate'), ...values });

function stoneText(stage: StoneStage, stone: number): string {
  const shape = stage.text(stone === PHONE ? 'token' : stone === PRISM ? 'prism' : `stone-${(stone & KIND) as Kind}`);
  const power = stone & ROW ? 'row-stone' : stone & COLUMN ? 'column-stone' : stone & BOMB ? 'bomb' : undefined;
  return power ? stage.text(power, { stone: shape }) : shape;
}

function contentText(stage: StoneStage, tile: number, stone: number): string {
  if (tile === HOLE) return stage.text('hole');
  if (tile & CRATE) return phrase(stage, tile > CRATE_HIT ? 'banded-crate' : 'crate');
  const text = stone ? stoneText(stage, stone) : '';
  return tile ? phrase(stage, tile > 1 ? 'on-thick-frost' : 'on-frost', { stone: text }) : text;
}

/** Returns a function that names cells in the language of the moment. It words each kind of content only once. */
export function cellNamer(stage: StoneStage, { gems, tiles }: Scene): (cell: number) => string {
  const forms: string[][] = [];
  return (cell) => {
    const stone = gems[cell]?.stone ?? 0;
    const onTile = (forms[tiles[cell]] ??= []);
    onTile[stone] ??= stage.text('cell', { cell: '{cell}', stone: contentText(stage, tiles[cell], stone) });
    return onTile[stone].replaceAll('{cell}', cellName(cell));
  };
}

function goalList(stage: StoneStage, goals: readonly Goal[]): string {
  const item = ({ goal, needed, done }: Goal) => {
    const count = needed - done;
    if (goal === 'score') return stage.text('goal-points', { count });
    return stage
      .text('goal-count', { count, name: stage.text(goal.replace(/s$/, '') as Text) })
      .replace(' ×', '\u00a0×');
  };
  return goals.map(item).join(stage.text('comma'));
}

/** What a quest still needs; empty once it needs nothing. */
export function goalsLeft(stage: StoneStage, { goals, score }: Scene): string {
  const left = withScore(goals, score).filter((goal) => !isMet(goal));
  return left.length ? stage.text('goals-left', { goals: goalList(stage, left) }) : '';
}

/** One message for each kind of thing in a quest's layout, with the least obvious first. */
const tips = ({ stock }: Scene) =>
  (['tokens', 'crates', 'frost'] as const).filter((name) => stock[name]).map((name) => `tip-${name}` as const);

export const intro = (stage: StoneStage, scene: Scene): string =>
  [stage.text('intro'), ...tips(scene).map((tip) => phrase(stage, tip))].join(' ');

function aimText(stage: StoneStage): string {
  const { goal } = stage.options;
  if (!isQuest(stage)) return phrase(stage, goal ? 'aim-or-stones' : 'aim', { count: goal + 1 });
  const goals = stage.world.goals.map((each) => ({ ...each, done: 0 }));
  return stage.text('aim-goals', { goals: goalList(stage, goals) });
}

export function challenge(stage: StoneStage): string {
  const { moves, timeLimit } = stage.options;
  const swaps = moves ? stage.text('swaps-allowed', { count: moves }) : '';
  return [aimText(stage), swaps, timeAllowed(stage.text, timeLimit)].filter(Boolean).join(' ');
}

export function caption(stage: StoneStage, scene: Scene): string {
  const { goal } = stage.options;
  if (stage.status === 'over') return '';
  const [tip] = tips(scene);
  if (tip) return phrase(stage, tip);
  if (stage.status === 'ready') return isQuest(stage) ? stage.text('intro') : phrase(stage, 'first-swap');
  return goal && scene.cleared > goal ? phrase(stage, 'aim-bonus') : aimText(stage);
}

export const placeText = (stage: StoneStage, token: number): string =>
  phrase(stage, 'place', { cell: cellName(token), count: rowsToExit(stage.world.board, token) });

export function scoreboard(stage: StoneStage, scene: Scene): Stat[] {
  const { goal, moves, rows, stars } = stage.options;
  const { score, cleared, rowsLeft } = scene.settled;
  const unspent = (left: number) => Math.ceil(left * (1 - scene.spent));
  const isUrgent = (left: number, limit: number) => left <= limit && !scene.spent;
  const movesLeft = moves - scene.moves;
  const seconds = timeLeft(stage.world);
  const figures: Stat[] = [
    { label: stage.text('score'), value: score, progress: stars ? score / stars[1] : undefined },
  ];
  if (!isQuest(stage))
    figures.push({ label: stage.text('rows-left'), value: rowsLeft, progress: 1 - rowsLeft / (rows - 1) });
  if (goal) figures.push({ label: stage.text('stones'), value: cleared, goal: goal + 1 });
  if (moves)
    figures.push({ label: stage.text('moves'), value: unspent(movesLeft), urgent: isUrgent(movesLeft, LAST_MOVES) });
  if (seconds !== null) {
    const value = clockText(unspent(seconds));
    figures.push({ label: stage.text('time'), value, urgent: isUrgent(seconds, LAST_SECONDS) });
  }
  // With both limits and a goal, the score gives way to the figures that decide the game.
  return figures.slice(-4);
}

export function summary(
  stage: StoneStage,
  scene: Scene,
  { outcome, reason, score, stats }: Result<StoneMatchTypes>,
): Summary {
  const ending = phrase(stage, `end-${reason}`, { count: stats.cleared });
  const figures = [
    { label: stage.text('score'), value: score },
    { label: stage.text('stones'), value: stats.cleared },
    { label: stage.text('moves-made'), value: stats.moves },
  ];
  if (outcome === 'lose') {
    const short = isQuest(stage) ? goalsLeft(stage, scene) : phrase(stage, 'short', { count: scene.settled.rowsLeft });
    return { title: ending, text: short, stats: figures };
  }
  const thresholds = stage.options.stars;
  const count = stats.stars;
  if (!thresholds || !count)
    return { title: stage.text(reason === 'delivered' ? reason : 'win'), text: ending, stats: figures };
  const next = count < 3 ? stage.text('next-star', { score: thresholds[count - 1] }) : '';
  return {
    text: `${stage.text('stars-won', { count })} ${next}`,
    stats: figures,
  };
}
