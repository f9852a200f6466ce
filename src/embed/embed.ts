// The page for an iframe. Its address chooses one game, that game's attributes, and widgets.
import { loadScripts } from './scripts.js';
import { matchParent } from './surroundings.js';

/** The build fills this in from the manifest. Nothing else is taken from the address. */
declare const TAGS: Record<string, { isGame: boolean; attributes: string[]; styles: string[]; events: string[] }>;

/** From this width there is room for the scores beside the game. Under it they are on the game's screens. */
const WIDE = matchMedia('(min-width: 720px)');

const query = new URLSearchParams(location.search.replaceAll('&amp;', '&'));
const isOn = (name: string) => !/^(false|off|no|0)$/i.test(query.get(name) ?? 'off');

function createGame(tag: string): HTMLElement {
  const game = document.createElement(tag);
  const { attributes, styles } = TAGS[tag];
  for (const [name, value] of query) {
    if (attributes.includes(name)) game.setAttribute(name, value);
    if (styles.includes(name)) document.body.style.setProperty(name, value);
  }
  return game;
}

const isAddress = (text: string) => /^(https?:)?\//.test(text);

/** A campaign is taller than the frame, so the page scrolls. */
function inCampaign(game: HTMLElement): HTMLElement {
  const src = query.get('campaign') ?? '';
  if (!isAddress(src)) return game;
  const campaign = document.createElement('arcade-campaign');
  campaign.setAttribute('src', src);
  campaign.append(game);
  return campaign;
}

function addWidgets(game: HTMLElement): void {
  if (isOn('share')) game.append(Object.assign(document.createElement('arcade-share'), { slot: 'extra' }));
  if (!isOn('scores')) return;
  const scores = document.createElement('arcade-scores');
  const src = query.get('scores') ?? '';
  if (isAddress(src)) scores.setAttribute('src', src);
  const place = () => {
    scores.slot = WIDE.matches ? '' : 'extra';
    (WIDE.matches ? document.body : game).append(scores);
  };
  WIDE.addEventListener('change', place);
  place();
}

/** The browser delivers a message only if the parent really has this origin. */
function tellParent(address: string): void {
  const origin = URL.canParse(address) ? new URL(address).origin : 'null';
  if (origin === 'null')
    return console.warn('origin must be the origin of the parent page, such as https://example.org');
  for (const type of new Set(Object.values(TAGS).flatMap(({ events }) => events)))
    document.addEventListener(type, (event) =>
      parent.postMessage({ type, detail: (event as CustomEvent).detail }, origin),
    );
}

const games = Object.keys(TAGS).filter((tag) => TAGS[tag].isGame);
const tag = query.get('game')?.trim().toLowerCase() ?? '';
matchParent(query);

if (games.includes(tag)) {
  const game = createGame(tag);
  document.title = tag;
  document.body.append(inCampaign(game));
  addWidgets(game);
  loadScripts();
  // A parent of the frame's own origin could listen by itself, so it need not be named.
  const origin = window.frameElement ? window.origin : query.get('origin');
  if (origin !== null && parent !== window) tellParent(origin);
} else {
  document.body.append(`The address must have game= and one of ${games.join(', ')}.`);
}
