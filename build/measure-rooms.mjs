// Measures the last build's tags and writes each one's room.json. With --check it only compares.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { folderOf } from './folders.mjs';
import { isSameRoom } from './measure/compare.mjs';
import { fitRoom } from './measure/fit.mjs';
import { setups } from './measure/setups.mjs';
import { withSizes } from './measure/sizes.mjs';
import { rooms } from './rooms.mjs';

const fileOf = (tag) => `src/${folderOf(tag)}/room.json`;

function check(measured) {
  for (const { tag, attributes, room } of measured) {
    if (isSameRoom(room, rooms[tag][attributes] ?? rooms[tag][''])) continue;
    console.error(`${fileOf(tag)} is stale: ${tag}${attributes} takes ${JSON.stringify(room)}. Run npm run measure`);
    process.exitCode = 1;
  }
}

async function write(measured) {
  const byTag = {};
  for (const { tag, attributes, room } of measured) {
    byTag[tag] ??= { '': room };
    if (!isSameRoom(room, byTag[tag][''])) byTag[tag][attributes] = room;
  }
  for (const [tag, entries] of Object.entries(byTag)) {
    const filepath = fileOf(tag);
    writeFileSync(filepath, await format(JSON.stringify(entries), { ...(await resolveConfig(filepath)), filepath }));
  }
}

const measured = (await withSizes(setups)).map((setup) => ({ ...setup, room: fitRoom(setup.sizes) }));
if (process.argv.includes('--check')) check(measured);
else await write(measured);
