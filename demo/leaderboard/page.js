const find = (selector) => document.querySelector(selector);
const game = find('stone-match');

async function call(path, body) {
  const response = await fetch(`/api/${path}`, body && { method: 'POST', body: JSON.stringify(body) });
  return response.json();
}

async function deal() {
  Object.assign(game, await call('games', {}));
}

async function showScores() {
  const scores = await call('scores');
  find('#scores').replaceChildren(...scores.map(({ name, score }) => Object.assign(document.createElement('li'), { textContent: `${name}: ${score}` })));
}

game.addEventListener('game-over', async ({ detail }) => {
  const { score, error } = await call('scores', { name: find('#name').value, record: detail.record });
  await showScores();
  find('#verdict').textContent = error ? `Refused: ${error}` : `The server confirms ${score} points.`;
});
find('#again').addEventListener('click', deal);

await Promise.all([deal(), showScores()]);
