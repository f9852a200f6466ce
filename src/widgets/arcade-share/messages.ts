const en = {
  share: 'Share',
  'share-result': 'Share my result',
  invite: 'Play {game}.',
  boast: '{game}: {result}. Can you beat it?',
  copied: 'Link copied',
  'copy-this': 'Copy this link',
  friend: 'Your friend',
  challenge: '{name}: {result}',
  'to-beat': 'To beat',
  'beat-it': 'Same game. Can you do better?',
  unchecked: 'This result is unchecked: the game was too long for a link.',
  'old-game': 'This link’s game is played as practice.',
  won: 'You win the challenge with {result}!',
  lost: 'Not enough: you got {result}.',
  tied: 'It is a tie.',
  'outcome-win': 'a win',
  'outcome-lose': 'a loss',
  'outcome-draw': 'a draw',
  'outcome-end': 'a finished game',
  watch: 'Watch theirs',
  'play-theirs': 'Play their game',
  leave: 'Another game',
  close: 'Close',
  'bad-link': 'That link is cut short or damaged, so this is an ordinary game.',
  'other-game': 'That link is for a game that this page does not offer, so this is an ordinary game.',
};

export type Text = keyof typeof en;

export const messages = { en };
