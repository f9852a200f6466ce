import { MAX_ACTIONS } from '../../../src/logic/core/record.js';
import { atLevel, newcomer, playAlone, playMatch } from '../../support/matches.js';
import { report } from '../support/report.mjs';
import { reportWorstCase } from '../support/verifying.mjs';

const GAMES = 100;

function series(name: string, makePlayer, opponent: number, least: number): void {
  const results = Array.from({ length: GAMES }, (_, game) => playMatch(makePlayer, opponent, `series-${game}`).result);
  const wins = results.filter(({ outcome }) => outcome === 'win').length;
  const longest = Math.max(...results.map(({ stats }) => stats.seconds));
  report(
    `${name} against level ${opponent}`,
    `${wins} of ${GAMES}, the longest in ${longest.toFixed(0)} s`,
    `at least ${least}`,
    wins >= least,
  );
}

export function benchVersus(): void {
  const runs = Array.from({ length: 10 }, (_, game) => playAlone(5, `alone-${game}`, 1000));
  const [attack, pieces, spins] = ['attack', 'pieces', 'spins'].map((name) =>
    runs.reduce((sum, run) => sum + run[name], 0),
  );
  const figure = `${(attack / pieces).toFixed(2)} lines a piece, with ${spins} T-spins in ${pieces} pieces`;
  report('Level 5, left alone', figure, 'at least 0.5', attack / pieces >= 0.5);
  series('A modelled newcomer', newcomer, 1, 50);
  for (const level of [2, 3, 4, 5]) series(`Level ${level}`, atLevel(level), level - 1, 80);

  // Equals last longest. Half turns in pairs, before the first move, fill the record and change nothing.
  const { record, result } = playMatch(atLevel(5), 5, 'equals');
  const padding = Array(2 * Math.floor((MAX_ACTIONS - record.actions.length) / 2)).fill([0, 'flip']);
  reportWorstCase(`a match of ${result.stats.seconds.toFixed(0)} s against level 5, with 200,000 actions`, [
    { ...record, actions: [...padding, ...record.actions] },
  ]);
}
