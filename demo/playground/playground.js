import { attributesOf, games, isColor, settingsOf } from './catalog.js';
import { themeFor } from './colors.js';
import { skins } from './dist/skins.js';
import { find, make, press } from './dom.js';
import { logEvents } from './event-log.js';
import { layOut, showDefaults, showSettings } from './form.js';
import { levelList } from './level-list.js';
import { modes } from './modes.js';
import { output } from './output.js';
import { watchPicks } from './picks.js';
import { Preview } from './preview.js';
import { review } from './review.js';
import { addStarterLevels, queryOf, readSetup } from './setup.js';
import { hasFile, skinIn, usualSkin } from './skins.js';

/** How long the preview waits for the next key, so that it deals no game for half a number. */
const TYPING_MS = 200;

const setup = readSetup(new URLSearchParams(location.search));
const { game, settings } = setup;
const ownModes = Object.entries(modes[game.tag] ?? {});
const form = find('#controls');
const levels = levelList(setup, update);
const showOutput = output();
const preview = new Preview(find('#game'), (element) => {
  find('#notice').textContent = '';
  watchPicks(element, attributesOf(game), adoptPicks);
});
let typing;

function set({ name, defaults, type }, value) {
  const isDefaultFlag = type === 'boolean' && value === String(defaults?.classic ?? false);
  const isUsualSkin = name === 'skin' && value === usualSkin(settings.get('rules'));
  if (value === '' || isDefaultFlag || isUsualSkin) settings.delete(name);
  else settings.set(name, value);
}

/** Brings the form and the code into line at once, so that nothing changes on the way to the Copy button. */
function reflect() {
  // The theme gives the text its colour, unless that is chosen too.
  const surface = settings.get('--arcade-surface');
  if (surface && CSS.supports('color', surface) && !settings.has('--arcade-text'))
    settings.set('theme', themeFor(surface));
  // Colours that were chosen against one theme would be mixed with the other's on a page that has that.
  if (!settings.has('theme') && [...settings.keys()].some(isColor))
    settings.set('theme', matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');
  const reviewed = review(setup);
  const isMode = ([, mode]) => game.ruleOptions.every(({ name }) => mode[name] === settings.get(name));
  press(find('#modes').children, find('#modes').children[ownModes.findIndex(isMode)]);
  games.forEach(({ tag }, at) => (find('#games').children[at].href = addressOf(tag)));
  showSettings(form, setup, reviewed);
  levels.show(reviewed);
  showOutput(reviewed);
  return reviewed;
}

const keepAddress = () => history.replaceState(null, '', queryOf(setup));

function update({ isTyping = false, afresh = false } = {}) {
  const reviewed = reflect();
  const finish = async () => {
    keepAddress();
    const element = await preview.show(reviewed, { afresh });
    if (element) showDefaults(form, game, element);
  };
  clearTimeout(typing);
  if (isTyping) typing = setTimeout(finish, TYPING_MS);
  else void finish();
}

function adoptPicks(picks) {
  for (const [attribute, value] of picks) set(attribute, value);
  preview.accept(reflect());
  keepAddress();
}

function modeButton([name, mode]) {
  const onclick = () => {
    for (const option of game.ruleOptions) set(option, mode[option.name] ?? '');
    update();
  };
  return make('button', { type: 'button', onclick }, name);
}

/** A skin that all games have comes along. */
function addressOf(tag) {
  const skin = skinIn(settings);
  return `?${new URLSearchParams({ game: tag, ...Object.values(modes[tag] ?? {})[0], ...(hasFile(skin) && { skin }) })}`;
}

const gameLink = ({ tag, title }) => make('a', { ariaCurrent: tag === game.tag ? 'page' : null }, title);

document.title = `${game.title} · Playground · arcade-elements`;
find('h1').textContent = game.title;
find('#about').textContent = game.description.replaceAll('`', '');
find('#games').append(...games.map(gameLink));
find('#modes').append(...ownModes.map(modeButton));
find('#defaults').href = `?game=${game.tag}`;
layOut(form, setup, levels.node);
logEvents(find('#log'), find('#game'), game);

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', ({ target: { name, type, value, checked } }) => {
  if (!name) return;
  const setting = settingsOf(game).find((each) => each.name === name);
  if (setting) set(setting, type === 'checkbox' ? String(checked) : value);
  else if (checked) addStarterLevels(setup);
  else setup.levels = [];
  update({ isTyping: type === 'text' || type === 'color' });
});
form.addEventListener('click', ({ target }) => {
  if (!target.matches('.control button')) return;
  settings.delete(target.value);
  form.elements[target.value].focus();
  update();
});
// The colour fields show a skin's colours once it has arrived and the game has put it on.
skins.addEventListener('change', () => requestAnimationFrame(() => update()));
find('#restart').addEventListener('click', () => update({ afresh: true }));
find('#game').addEventListener('game-error', ({ detail }) => (find('#notice').textContent = detail.message));
update();
