import type { Stat, Summary } from '../../kit/index.js';
import type { Result } from '../../kit/rules/index.js';
import type { DiceCrapsState, DiceCrapsStats, DiceCrapsTypes } from '../../logic/dice-craps/types.js';
import { isCasino, isOver } from './scene.js';
import type { CrapsStage } from './settings.js';
import { betName, signed, sum } from './wording.js';

const tally = (stage: CrapsStage, { wins, losses }: DiceCrapsStats): Stat => ({
  label: stage.text('tally'),
  value: `${wins}–${losses}`,
});

export function scoreboard(stage: CrapsStage, state: DiceCrapsState): Stat[] {
  const { rounds, target } = stage.options;
  const staked = sum(Object.values(state.bets));
  const stats = [
    { label: stage.text('bankroll'), value: state.bankroll },
    isCasino(stage) ? { label: stage.text('on-table'), value: staked } : tally(stage, state),
    { label: stage.text('point'), value: state.point ?? '–' },
    rounds && {
      label: stage.text('round'),
      value: `${Math.min(state.rounds + (isOver(stage) ? 0 : 1), rounds)}/${rounds}`,
      progress: state.rounds / rounds,
    },
    target && { label: stage.text('target'), value: target, progress: (state.bankroll + staked) / target },
  ];
  return stats.filter((stat) => stat !== 0);
}

export function summary(stage: CrapsStage, { due, dice }: DiceCrapsState, result: Result<DiceCrapsTypes>): Summary {
  const { outcome, reason, score, stats } = result;
  const { lesson, target } = stage.options;
  const figures = [
    { label: stage.text('bankroll'), value: score },
    { label: stage.text('net'), value: signed(stage, stats.net) },
  ];
  if (reason === 'lesson') return { title: stage.text('lesson-passed'), stats: figures };

  const key = reason === 'bet-missed' && dice ? 'end-bet-late' : (`end-${reason}` as const);
  const text = stage.text(key, {
    amount: score,
    bet: due?.length ? betName(stage, due[0]) : '',
    total: sum(dice ?? []),
  });
  // What to do next time is all that matters after a miss.
  if (lesson) return { title: stage.text('lesson-missed'), text, stats: [] };

  const isShort = score > 0 && score < target;
  return {
    title: isShort && outcome === 'win' ? stage.text('ahead') : undefined,
    text: isShort ? `${text} ${stage.text('short', { amount: target - score })}` : text,
    stats: [...figures, isCasino(stage) ? { label: stage.text('round'), value: stats.rounds } : tally(stage, stats)],
  };
}
