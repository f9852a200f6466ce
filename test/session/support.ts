import { games } from '../../src/logic/games.js';
import { freshSeed } from '../../src/logic/core/random.js';
import { Days } from '../../src/session/days.js';
import { Dealing } from '../../src/session/dealing.js';
import { Features } from '../../src/session/features.js';
import { FinishedGames } from '../../src/session/finished-games.js';
import { newGames } from '../../src/session/new-games.js';
import { Saving } from '../../src/session/saving.js';
import { countUp } from '../support/count-up-rules.js';

/** A `localStorage` that counts the characters written to it. */
export function fakeStorage() {
  const items = new Map();
  return {
    items,
    written: 0,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      this.written += value.length;
      items.set(key, value);
    },
    removeItem: (key) => items.delete(key),
  };
}

const specs = Object.fromEntries([...games, countUp].map((rules) => [rules.name, { rules }]));
Object.assign(specs['wuzifei-board'], { picks: ['level'] });

const all = { get: () => ({ Saving, Days, Dealing, FinishedGames }) };

/**
 * A session as one element on a freshly loaded page would have it. It also gives the features that are plugged into it,
 * the ways to ask for another game, and a list of the events that it has published.
 */
export function open(
  name,
  options = {},
  { storage = fakeStorage(), display = {}, visible = false, now = Date.now, spec = {} } = {},
) {
  const environment = {
    display: () => display,
    storage: () => storage,
    isVisible: () => visible,
    isConnected: () => true,
    prefersReducedMotion: () => false,
    now: () => now(),
    newSeed: freshSeed,
  };
  const features = new Features({ ...specs[name], ...spec }, environment, { saving: all, days: all, dealing: all });
  const session = Object.assign(features.session, newGames(specs[name], features), { features, heard: [] });
  session.onEvent.subscribe((type, detail) => session.heard.push({ type, ...detail }));
  return set(session, options);
}

export function set(session, options) {
  for (const [name, value] of Object.entries(options)) session.features.config.set(name, value);
  session.features.applyOptions();
  return session;
}

/** What a form would send. */
export const finishedRecord = ({ features }) => features.lastGame.value?.record;
export const types = ({ heard }) => heard.map(({ type }) => type);
export const recordOf = ({ game }) => game.runner.record;

export function runFor(session, seconds) {
  for (let frame = 0; frame < 60 * seconds; frame++) session.advance(1000 / 60);
}

/** Each game with options under which it lasts, other rule options, a move, and a way to end it. */
export const cases = [
  {
    name: 'dice-craps',
    options: { rounds: 9, bankroll: 9000 },
    other: { stake: 5 },
    move: () => 'roll',
  },
  { name: 'bounce-box', options: { rules: 'juggle' }, other: { radius: 20 }, move: () => 'kick 1 1' },
  { name: 'tetris-well', options: {}, other: { rules: 'modern' }, move: () => 'drop' },
  { name: 'stone-match', options: { moves: 9, goal: 0 }, other: { rules: 'modern' }, move: ({ swaps }) => swaps[0] },
  {
    name: 'wuzifei-board',
    options: { black: 'human' },
    other: { level: 'hard' },
    move: ({ moves }) => moves[0],
    last: 'resign white',
  },
].map(({ name, options, other, move, last }) => {
  const play = (session, times = 1) => {
    for (let count = 0; count < times; count++) session.act(move(session.game.runner.state), 'player');
    // As when the visitor turns to another tab.
    session.hide('hidden');
    return session;
  };
  const finish = (session) => {
    while (session.game.status !== 'over') {
      session.act(last ?? move(session.game.runner.state), 'player');
      runFor(session, 1);
    }
    return session;
  };
  return { name, options: { ...options, seed: 'fixed' }, other, play, finish };
});
