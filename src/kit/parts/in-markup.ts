/** The markup that calls for each of the session's optional features, be it on a game, a level or a widget. */
const SELECTORS = {
  saving: '[persist],[tries],arcade-scores[src]',
  days: '[daily],[tries]',
  dealing: 'arcade-scores[src]',
};

/** The features that the page's markup calls for, and that are therefore fetched with its games. */
export const featuresInMarkup = () =>
  (Object.keys(SELECTORS) as (keyof typeof SELECTORS)[]).filter((name) => document.querySelector(SELECTORS[name]));
