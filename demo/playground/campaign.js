// A set-up as a campaign: the server's configuration takes over its rules, tries and levels.
import { camelCase } from './dist/options.js';
import { soundLevels } from './review.js';

const UNFAIR = ['dice-craps', 'wuzifei-board'];
/** The game's own, which would count on trust beside the server. */
const LEFT_TO_SERVER = ['daily', 'tries', 'persist', 'seed'];

export const isLeftToServer = (name) => LEFT_TO_SERVER.includes(name);

export const campaignSrc = ({ accepted }) => accepted.get('campaign-src') ?? 'http://127.0.0.1:8002/boards/promotion';

const valueOf = (text) => (/^(0|[1-9]\d{0,14})$/.test(text) ? Number(text) : text === '' || text);

const isRule = (game, name) => name !== 'seed' && game.ruleOptions.some((option) => option.name === name);

const rulesIn = (game, attributes) =>
  Object.fromEntries(
    [...attributes].filter(([name]) => isRule(game, name)).map(([name, text]) => [camelCase(name), valueOf(text)]),
  );

/** Progress is kept under the id, so it comes from the label, which outlasts a change of order. */
function levelsOf(reviewed) {
  const ids = new Set();
  return soundLevels(reviewed).map(({ label, attributes }, index) => {
    const word = (label.toLowerCase().match(/[a-z\d]+/g) ?? []).join('-').slice(0, 50);
    const id = word && !ids.has(word) ? word : `${word || 'level'}_${index + 1}`;
    ids.add(id);
    return { id, label: label || undefined, ...rulesIn(reviewed.game, attributes) };
  });
}

function goalOf(reviewed) {
  const hasLevels = soundLevels(reviewed).length > 0;
  const goal = reviewed.accepted.get('campaign-for') ?? 'all-levels';
  return goal === 'all-levels' && !hasLevels ? 'win' : goal;
}

export function configurationOf(reviewed) {
  const { game, accepted, isOn } = reviewed;
  const given = (name) => accepted.get(`campaign-${name}`);
  const [levels, daily] = [levelsOf(reviewed), accepted.get('daily')];
  const board = {
    game: game.tag,
    options: rulesIn(game, accepted),
    opens: given('opens'),
    closes: given('closes'),
    zone:
      given('zone') ?? (isOn('daily') && daily !== 'true' ? daily : Intl.DateTimeFormat().resolvedOptions().timeZone),
    daily: isOn('daily') || undefined,
    tries: accepted.has('tries') ? valueOf(accepted.get('tries')) : undefined,
    list: isOn('scores'),
    levels: levels.length ? levels : undefined,
    entry: { email: true, consent: given('consent') ?? 'You may keep my address to give me my prize.' },
    prizes: [
      {
        id: 'prize',
        label: given('prize') ?? 'A free coffee',
        for: goalOf(reviewed),
        stock: Number(given('stock') ?? 100),
      },
    ],
  };
  const name = campaignSrc(reviewed).match(/([\w-]+)\/*$/)[1];
  const origins = [new URL(given('site') ?? location.href).origin];
  return JSON.stringify({ origins, boards: { [name]: board } }, null, 2);
}

/** What the server would refuse, or the owner would not expect. */
export function campaignCaveats(reviewed) {
  const { game, accepted, options } = reviewed;
  const [opens, closes] = ['opens', 'closes'].map((name) => accepted.get(`campaign-${name}`));
  const strays = soundLevels(reviewed).flatMap(({ attributes }) =>
    [...attributes.keys()].filter((name) => !isRule(game, name)),
  );
  return [
    UNFAIR.includes(game.tag) &&
      `The server cannot verify a win at ${game.title}, so choose another game for a campaign.`,
    game.tag === 'bounce-box' && options.rules !== 'juggle' && 'A campaign needs the juggle rules.',
    opens > closes && 'The campaign closes before it opens.',
    goalOf(reviewed).startsWith('top') && !closes && 'A prize for the top places needs a closing date.',
    strays.length > 0 &&
      `A campaign's levels have only rules, and no seed. Left out: ${[...new Set(strays)].join(', ')}.`,
  ];
}
