const en = {
  title: 'Bounce Box',
  'intro-classic': 'Grab a ball and fling it, or push it with the arrow keys.',
  'intro-touch': 'Grab a ball and fling it.',
  'intro-juggle': 'Click the ball to keep it in the air.',
  'intro-juggle-touch': 'Tap the ball to keep it in the air.',
  'juggle-tip': 'Strike it off centre to steer it.',
  move: 'Move the boot',
  kick: 'Kick',
  push: 'Push',
  'goal-endless': 'How many kicks can you manage?',
  'goal-kicks': { one: 'Keep it up for {count} kick.', other: 'Keep it up for {count} kicks.' },
  'goal-bounces': { one: 'The game ends after {count} bounce.', other: 'The game ends after {count} bounces.' },
  bounces: 'Bounces',
  balls: 'Balls',
  kicks: 'Kicks',
  misses: 'Misses',
  wind: 'Wind',
  'second-ball': 'Second ball!',
  streak: '{count} kicks!',
  'title-time': 'Time’s up',
  'title-bounces': 'Limit reached',
  'title-dropped': 'Dropped!',
  'title-target': 'You win',
  'end-classic': { one: '{count} bounce off the walls.', other: '{count} bounces off the walls.' },
  'end-juggle': { one: 'You kept it up for {count} kick.', other: 'You kept it up for {count} kicks.' },
  'end-no-kick': 'Kick the ball before it touches the ground.',
};

export type Text = keyof typeof en;

export const messages = { en };
