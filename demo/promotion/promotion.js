const game = document.querySelector('stone-match');

game.messages = {
  title: 'Drop the can',
  token: 'can',
  'stone-1': 'cherry',
  'stone-2': 'ice',
  'stone-3': 'mint',
  'stone-4': 'lemon',
  'stone-5': 'grape',
  'stone-6': 'orange',
};

game.querySelector('button').addEventListener('click', () => {
  game.reset();
  game.focus();
});
