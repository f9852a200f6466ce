import { chooseAction } from '../../../src/logic/bounce-box/index.js';
import { Random } from '../../../src/logic/core/random.js';
import { MAX_ACTIONS, MAX_TICKS } from '../../../src/logic/core/record.js';
import { createGame } from '../../../src/logic/index.js';
import { report } from '../support/report.mjs';
import { reportWorstCase } from '../support/verifying.mjs';

/** A model of a person, who aims at a falling ball with an error in place (units) and in time (seconds), and needs time between taps. */
function playLikePerson(seed, { place, time, pause }) {
  const game = createGame('bounce-box', { rules: 'juggle', seed });
  const random = new Random(seed);
  const error = (size) => size * Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
  for (let nextTap = 0; !game.result; game.advance(1)) {
    const { x, y, vx, vy, seconds, boxHeight } = game.state;
    const ball = y.findIndex((depth, index) => vy[index] > 0 && depth > boxHeight * 0.6);
    if (ball < 0 || seconds < nextTap) continue;
    const late = error(time);
    game.act(
      `kick ${Math.round(x[ball] - vx[ball] * late + error(place))} ${Math.round(y[ball] - vy[ball] * late + error(place))}`,
    );
    nextTap = seconds + pause;
  }
  return game.result;
}

function playLikeBot(seed) {
  const game = createGame('bounce-box', { rules: 'juggle', seed });
  for (; !game.result; game.advance(1)) {
    const action = chooseAction(game.state);
    if (action) game.act(action);
  }
  return game.result;
}

function medianGame(play, games) {
  const results = Array.from({ length: games }, (_, index) => play(`game ${index}`));
  const { score, stats } = results.sort((first, second) => first.stats.seconds - second.stats.seconds)[games >> 1];
  return [`${stats.seconds.toFixed(0)} s, ${score} kicks`, stats.seconds];
}

/** Two balls that rattle against the walls of a narrow shaft for as long as a record lasts, under as many actions as it holds. */
function worstRecord(share) {
  const options = {
    rules: 'juggle',
    boxWidth: 50,
    boxHeight: 10_000,
    radius: 12.5,
    restitution: 1,
    gravity: '10000 1',
  };
  const game = createGame('bounce-box', { seed: 'worst', ...options });
  const dueAt = (action) => Math.floor((action * MAX_TICKS) / MAX_ACTIONS);
  for (let action = 0; action < MAX_ACTIONS * share; action++) {
    const { x, y, vy } = game.state;
    const ball = x.length === 1 ? 0 : y.findIndex((depth, index) => depth > 9000 && vy[index] > 0);
    game.act(
      ball < 0 ? `kick -${1000 + (action % 9000)} -10000` : `kick ${Math.round(x[ball])} ${Math.round(y[ball])}`,
    );
    game.advance(dueAt(action + 1) - dueAt(action));
  }
  return game.record;
}

export function benchJuggle() {
  console.log('Juggle, the median game');
  const [novice, noviceSeconds] = medianGame(
    (seed) => playLikePerson(seed, { place: 18, time: 0.08, pause: 0.4 }),
    201,
  );
  report('A model of a first try', novice, 'some seconds', noviceSeconds > 3 && noviceSeconds < 25);
  const [expert, expertSeconds] = medianGame(
    (seed) => playLikePerson(seed, { place: 10, time: 0.04, pause: 0.25 }),
    201,
  );
  report('A model of a practised player', expert, 'about a minute', expertSeconds > 40 && expertSeconds < 90);
  report('The bot', medianGame(playLikeBot, 21)[0]);
  reportWorstCase('six hours of two rattling balls and 200,000 kicks', [worstRecord(1)], worstRecord(0.1));
}
