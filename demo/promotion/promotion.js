document.querySelector('stone-match').messages = {
  title: 'Drop the can',
  token: 'can',
  frost: 'ice',
  'stone-1': 'cherry',
  'stone-2': 'grape',
  'stone-3': 'mint',
  'stone-4': 'lemon',
  'stone-5': 'orange',
};
