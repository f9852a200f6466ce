// What there is to build follows from the folders.
import { readdirSync } from 'node:fs';

export const games = readdirSync('src/elements');
export const widgets = readdirSync('src/widgets');
export const packs = readdirSync('src/lang')
  .map((file) => file.replace('.ts', ''))
  .filter((code) => code !== 'index');
export const skins = readdirSync('src/kit/skins/looks').map((file) => file.replace('.ts', ''));

export const folderOf = (tag) => `${games.includes(tag) ? 'elements' : 'widgets'}/${tag}`;
export const classOf = (tag) => tag.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());

/** The English messages, in the shape of a pack. It needs the built modules. */
export async function englishPack() {
  const { kitMessages } = await import('../dist/kit/text/messages.js');
  const { seatMessages } = await import('../dist/kit/seats/messages.js');
  const pack = { common: { ...kitMessages.en, ...seatMessages.en } };
  for (const tag of [...games, ...widgets])
    pack[tag] = (await import(`../dist/${folderOf(tag)}/messages.js`)).messages.en;
  return pack;
}
