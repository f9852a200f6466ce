// What there is to set. Attributes and colours come from the elements' own declarations.
export const { common, games, widgets, packs, rooms } = window.arcadeReference;

export const languages = ['en', ...packs];

/** Settings that are no attribute of the game. */
export const extras = [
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
    example: 'https://…',
    description: "Iframe only: your page's origin, to which the game's events are then posted as messages.",
  },
];

export const attributesOf = (game) => [...game.ruleOptions, ...game.settings, ...common.attributes];

export const stylesOf = (game) => [...common.cssProperties, ...game.cssProperties];

export const settingsOf = (game) => [...attributesOf(game), ...extras, ...stylesOf(game)];

export const isFlag = ({ type }) => type?.includes('boolean') ?? false;

export const isStyle = (name) => name.startsWith('--');

/** The CSS property whose values a custom property takes. */
export const styleKind = (name) =>
  ({ '--arcade-radius': 'border-radius', '--arcade-font': 'font-family' })[name] ?? 'color';

export const isColor = (name) => isStyle(name) && styleKind(name) === 'color';
