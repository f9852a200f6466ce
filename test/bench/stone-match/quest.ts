import { createGame } from '../../../src/logic/index.js';
import { chooseAction } from '../../../src/logic/stone-match/index.js';
import { reportFrames } from '../support/browser.mjs';
import { reportWorstCase } from '../support/verifying.mjs';

const rows = (...lines: string[]) => Array.from({ length: 12 }, (_, row) => lines[row % lines.length]).join('/');

const HOSTILE = {
  'the longest cascades': { kinds: 4, layout: rows('============') },
  // Seventy stones that can never line up, and one corner that can: nearly every swap ends in a long reshuffle.
  'the longest reshuffles': { kinds: 7, layout: rows('._._._._._._', '_._._._._._.').replace('._._', '....') },
};

export async function benchQuest(): Promise<void> {
  for (const [name, options] of Object.entries(HOSTILE)) {
    const game = createGame('stone-match', {
      ...options,
      rules: 'quest',
      seed: 'hostile',
      moves: 1000,
      goals: 'stone-1 9999999',
    });
    while (!game.result) game.act(chooseAction(game.state) ?? '');
    reportWorstCase(`a quest of ${game.state.moves} swaps with ${name}`, [game.record]);
  }

  const layout = '__.P.P.__/_......._/........./.~~~~~~~./.~=#=#=~./.~=====~./.%.....%./##%...%##';
  const markup = `<stone-match rules="quest" kinds="5" autoplay seed="frames" layout="${layout}"></stone-match>`;
  await reportFrames('in a quest', markup, 40, 2);
  const soonWon = '<stone-match rules="quest" kinds="5" autoplay seed="frames" goals="score 300"></stone-match>';
  await reportFrames('in quests that end in a closing show', soonWon, 30, 2);
}
