// What there is to set. Attributes and colours come from the elements' own declarations.
export const { common, games, widgets, packs, rooms } = window.arcadeReference;

export const languages = ['en', ...packs];

/** What a campaign's configuration needs beyond the game, its tries and its levels. */
export const campaignSettings = [
  { name: 'campaign-prize', example: 'A free coffee', description: 'What a winner gets.' },
  {
    name: 'campaign-for',
    choices: ['win', 'all-levels', 'top 1', 'top 3', 'top 10'],
    description: 'What it is given for. By default every level, or with no levels a win.',
  },
  { name: 'campaign-stock', example: '100', description: 'How many there are.' },
  { name: 'campaign-opens', input: 'date', description: 'The first day. Without it, the campaign is open at once.' },
  { name: 'campaign-closes', input: 'date', description: 'The last day.' },
  {
    name: 'campaign-zone',
    choices: [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])],
    description: 'The time zone of the dates and of the tries. By default, yours.',
  },
  {
    name: 'campaign-consent',
    example: 'You may keep my address…',
    description: 'What a winner ticks when giving an address.',
  },
  {
    name: 'campaign-site',
    example: 'https://…',
    description: 'The site that will have the game. By default, this one.',
  },
  {
    name: 'campaign-src',
    example: 'https://…/boards/promotion',
    description: 'The board on your score server. By default, one that you start on this machine.',
  },
];

/** Settings that are no attribute of the game. */
export const extras = [
  {
    name: 'campaign',
    type: 'boolean',
    description: 'One prize a person, for a win that your server has replayed. The preview shows the game without it.',
  },
  ...campaignSettings,
  { name: 'share', type: 'boolean', description: 'A result becomes a link that challenges a friend to the same game.' },
  { name: 'scores', type: 'boolean', description: "A top ten with replays, kept on the visitor's device." },
  {
    name: 'scores-src',
    example: 'https://…',
    description: "A board on your score server, for everyone's top ten. The preview does not call it.",
  },
  { name: 'lang', choices: languages, description: "The language of the text. Without it, the page's." },
  {
    name: 'origin',
    example: location.origin,
    description:
      "Iframe only: your page's origin, to which the game's events are posted. It matters only if dist is on another site.",
  },
];

/** A game's own attribute stands in for the common one of that name. */
export function attributesOf(game) {
  const own = [...game.ruleOptions, ...game.settings];
  return [...own, ...common.attributes.filter(({ name }) => !own.some((each) => each.name === name))];
}

export const stylesOf = (game) => [...common.cssProperties, ...game.cssProperties];

export const settingsOf = (game) => [...attributesOf(game), ...extras, ...stylesOf(game)];

export const isFlag = ({ type }) => type?.includes('boolean') ?? false;

/** The address of a picture, or of several. */
export const isPicture = (name) => /-srcs?$/.test(name) && !extras.some((extra) => extra.name === name);

export const isStyle = (name) => name.startsWith('--');

/** The CSS property whose values a custom property takes. */
export const styleKind = (name) =>
  ({ '--arcade-radius': 'border-radius', '--arcade-font': 'font-family' })[name] ?? 'color';

export const isColor = (name) => isStyle(name) && styleKind(name) === 'color';
