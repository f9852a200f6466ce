import { readFileSync } from 'node:fs';
import { camelCase } from '../../src/logic/core/options.js';
import { commonSettings } from '../../src/session/common-settings.js';

const attributesIn = (tag) =>
  Object.fromEntries(
    [...tag.matchAll(/([\w-]+)="([^"]*)"/g)]
      .map(([, name, text]) => [camelCase(name), text])
      .filter(([name]) => name === 'seed' || !(name in commonSettings)),
  );

/** Each level of a demo page: its label, and its seed and rule options over the game's. */
export function levelsOf(page) {
  const [game, ...levels] = readFileSync(`demo/${page}.html`, 'utf8')
    .split('<arcade-levels')[1]
    .match(/<\w+-[^>]*>/g);
  return levels.map((level) => ({ ...attributesIn(game), ...attributesIn(level) }));
}
