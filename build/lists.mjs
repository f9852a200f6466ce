// Writes the two source files that name every game, so that nobody has to.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { classOf, folderOf, games, widgets } from './folders.mjs';

const each = (tags, line) => tags.map((tag) => line(tag, classOf(tag))).join('\n');
const rulesOf = (name) => name[0].toLowerCase() + name.slice(1);

const lists = {
  'src/tags.ts': each([...games, ...widgets], (tag) => `export * from './${folderOf(tag)}/index.js';`),
  'src/logic/games.ts': `import type { GameTypes, Rules } from './core/rules.js';
    ${each(games, (tag, name) => `import { rules as ${rulesOf(name)} } from './${tag}/rules.js';\nimport type { ${name}Types } from './${tag}/types.js';`)}

    export interface Games {
      ${each(games, (tag, name) => `'${tag}': ${name}Types;`)}
    }

    export const games = [${games.map(classOf).map(rulesOf)}] as unknown as readonly Rules<GameTypes>[];`,
};

export async function writeLists() {
  for (const [filepath, source] of Object.entries(lists)) {
    const options = { ...(await resolveConfig(filepath)), filepath };
    const text = await format(`// The build writes this file from the folders.\n${source}`, options);
    if (text !== readFileSync(filepath, 'utf8')) writeFileSync(filepath, text);
  }
}
