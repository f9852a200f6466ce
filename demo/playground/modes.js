const QUEST = '_..P.._/......./.~~=~~./.~~~~~./......./......./#..%..#';

/** Each game's ways to be played, as attributes. The first is the one to show off. */
export const modes = {
  'tetris-well': {
    Marathon: { rules: 'modern' },
    Sprint: { rules: 'modern', lines: '40' },
    Dig: { rules: 'modern', garbage: '10' },
    Versus: { rules: 'versus' },
    Classic: {},
  },
  'stone-match': {
    Modern: { rules: 'modern' },
    Quest: { rules: 'quest', kinds: '5', layout: QUEST },
    Classic: {},
  },
  'wuzifei-board': {
    Easy: { level: 'easy' },
    Medium: { level: 'medium' },
    Hard: { level: 'hard' },
    'Two players': { white: 'human', black: 'human' },
  },
  'dice-craps': {
    Casino: { rules: 'casino' },
    'Pass line': {},
  },
  'bounce-box': {
    Juggle: { rules: 'juggle' },
    'Ball pit': { balls: '400', radius: '6', gravity: '500', restitution: '0.9' },
    'One ball': {},
  },
};

/** Games whose results have no measure. */
export const unranked = ['wuzifei-board'];

/** Levels to begin from, and the rule set that they need. */
export const starterLevels = {
  'tetris-well': {
    rules: 'modern',
    levels: { 'Warm up': 'lines="4"', 'Dig out': 'garbage="5"', Faster: 'lines="10" level="6"' },
  },
  'stone-match': {
    rules: 'quest',
    levels: {
      'Thin ice': 'moves="14" kinds="5" layout="......./......./.~~~~~./.~~=~~./.~~~~~./......./......."',
      Crates: 'moves="18" kinds="5" layout="_....._/......./......./......./......./.#.#.#./##%#%##"',
      Delivery: `moves="22" kinds="5" layout="${QUEST}"`,
    },
  },
  'wuzifei-board': { levels: { Pupil: 'level="easy"', Rival: 'level="medium"', Master: 'level="hard"' } },
  'dice-craps': {
    levels: { Ahead: 'bankroll="100" target="120"', Double: 'bankroll="100" target="200"' },
  },
  'bounce-box': { rules: 'juggle', levels: { Five: 'target="5"', Fifteen: 'target="15"', Thirty: 'target="30"' } },
};

export const startersOf = (tag) =>
  Object.entries(starterLevels[tag]?.levels ?? { First: '' }).map(([label, source]) => ({ label, source }));
