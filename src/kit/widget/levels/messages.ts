const en = {
  title: 'Levels',
  level: 'Level',
  'level-number': 'Level {number}',
  'level-named': 'Level {number}: {label}',
  'next-level': 'Next level',
  finish: 'Finish',
  locked: '{level}, locked',
  won: '{level}, won',
  'won-stars': { one: '{level}, {count} star', other: '{level}, {count} stars' },
  total: '{count} of {most} stars',
  complete: 'You have won every level!',
};

export type Text = keyof typeof en;

export const messages = { en };
