/** The widgets that deal their game. */
export const DEALING_WIDGETS = 'arcade-campaign,arcade-scores[src]';

/** The markup that calls for each of the session's optional features, be it on a game, a level or a widget. */
const SELECTORS = {
  saving: `[persist],[tries],${DEALING_WIDGETS}`,
  days: '[daily],[tries]',
  dealing: DEALING_WIDGETS,
};

/** The features that the page's markup calls for, and that are therefore fetched with its games. */
export const featuresInMarkup = () =>
  (Object.keys(SELECTORS) as (keyof typeof SELECTORS)[]).filter((name) => document.querySelector(SELECTORS[name]));
