// The markup that each tag is measured in. A widget's game has the id `game`.
import { games, widgets } from '../folders.mjs';

const GAME = '<stone-match id="game"></stone-match>';
const ONE_ROW_OF_LEVELS = '<arcade-level label="Level"></arcade-level>'.repeat(4);

function gameSetup(tag, rules) {
  const attribute = rules ? `rules=${rules}` : '';
  return {
    tag,
    attributes: attribute && `[${attribute}]`,
    markup: `<${tag} ${attribute}></${tag}>`,
    boardMarkup: `<${tag} ${attribute} controls=none></${tag}>`,
  };
}

async function gameSetups(tag) {
  const { schema } = await import(`../../dist/logic/${tag}/options.js`);
  return [gameSetup(tag), ...(schema.rules?.choices ?? []).map((rules) => gameSetup(tag, rules))];
}

const WRAPPED = { 'arcade-levels': GAME + ONE_ROW_OF_LEVELS, 'arcade-campaign': GAME };

const widgetSetup = (tag) => ({
  tag,
  attributes: '',
  markup: WRAPPED[tag] ? `<${tag}>${WRAPPED[tag]}</${tag}>` : `${GAME}<${tag}></${tag}>`,
});

/** A tag's plain set-up comes before those of its rule sets. */
export const setups = [...(await Promise.all(games.map(gameSetups))).flat(), ...widgets.map(widgetSetup)];
