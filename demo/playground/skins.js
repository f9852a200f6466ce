// Which skin a set-up has.
import { common } from './catalog.js';

const { choices } = common.attributes.find(({ name }) => name === 'skin');

/** The skin of a set-up that names none. */
export const usualSkin = (rules) => (rules === 'juggle' ? 'football' : 'plain');

/** An address or a level may write a skin's name as loosely as a tag may. */
export const skinIn = (attributes) => attributes.get('skin')?.trim().toLowerCase();

/** The plain look, and a game's own skins, are in the game's script. */
export const hasFile = (skin) => skin !== 'plain' && choices.includes(skin);
