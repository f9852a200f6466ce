// A set-up is a game, its settings as text, and its levels. It lives in the page's address.
import { games, isFlag, settingsOf } from './catalog.js';
import { modes, starterLevels, startersOf } from './modes.js';

const FIRST_GAME = Object.keys(modes)[0];

function readLevels(text) {
  try {
    return JSON.parse(text).map(([label, source]) => ({ label: String(label), source: String(source ?? '') }));
  } catch {
    return [];
  }
}

export function readSetup(query) {
  const named = (name) => games.find(({ tag }) => tag === name);
  const game = named(query.get('game')) ?? named(FIRST_GAME);
  const settings = new Map(query.has('game') ? [] : Object.entries(Object.values(modes[FIRST_GAME])[0]));
  for (const setting of settingsOf(game).filter(({ name }) => query.has(name))) {
    const value = query.get(setting.name) || (isFlag(setting) && 'true');
    if (value) settings.set(setting.name, value);
  }
  const setup = { game, settings, levels: readLevels(query.get('levels')) };
  if (query.get('levels') === '') addStarterLevels(setup);
  return setup;
}

export function queryOf({ game, settings, levels }) {
  const query = new URLSearchParams([['game', game.tag], ...settings]);
  if (levels.length) query.set('levels', JSON.stringify(levels.map(({ label, source }) => [label, source])));
  return `?${query}`;
}

export function addStarterLevels(setup) {
  const { rules } = starterLevels[setup.game.tag] ?? {};
  if (rules) setup.settings.set('rules', rules);
  setup.levels = startersOf(setup.game.tag);
}

/** The attributes in a level's source, as a browser reads them. Nothing in a parsed document runs or loads. */
export function attributesIn(source) {
  const { body } = new DOMParser().parseFromString(`<arcade-level ${source}>`, 'text/html');
  const level = body.firstElementChild;
  const isWhole = level && !body.textContent && body.querySelectorAll('*').length === 1;
  return isWhole ? new Map([...level.attributes].map(({ name, value }) => [name, value])) : null;
}
