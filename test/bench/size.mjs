// Weighs what a page loads, and fails if it has outgrown its limit. With --parts it also says where the weight is.
import { readFileSync, readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { games, widgets } from '../../build/folders.mjs';

/** In gzipped kB. */
const BUDGETS = { loader: 3, board: 34, playable: 55, further: 22, standalone: 64, all: 160 };
/** What misses its budget may still not grow unnoticed. */
const CEILINGS = { loader: 3.7, playable: 70, standalone: 75, all: 186 };

const PARTS = {
  Lit: /node_modules/,
  core: /logic\/core/,
  session: /session\//,
  kit: /kit\//,
  'rules and bot': /logic\//,
  text: /messages/,
  view: /(elements|widgets)\//,
};

/** Each part's share of the minified script. Gzip cannot be split by part, since they share their repeats. */
function shares(name) {
  const entry = name === 'all' ? 'arcade-elements' : `arcade-elements/${name}`;
  const { metafile } = buildSync({ entryPoints: [entry], bundle: true, minify: true, write: false, metafile: true });
  const [{ inputs, bytes }] = Object.values(metafile.outputs);
  const totals = Object.fromEntries(Object.keys(PARTS).map((part) => [part, 0]));
  for (const [path, { bytesInOutput }] of Object.entries(inputs)) {
    totals[Object.keys(PARTS).find((part) => PARTS[part].test(path)) ?? 'view'] += bytesInOutput;
  }
  return Object.entries(totals).map(([part, total]) => `${part} ${Math.round((100 * total) / bytes)}%`);
}

const weigh = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}.js`), { level: 9 }).length, 0) / 1000;

function check(name, kind, ...files) {
  const [size, budget] = [weigh(files), BUDGETS[kind]];
  console.log(
    `${name.padEnd(42)} ${size.toFixed(1).padStart(5)} kB, ${size > budget ? 'OVER' : 'within'} its ${budget}`,
  );
  if (size > (CEILINGS[kind] ?? budget)) process.exitCode = 1;
}

const partsIn = readdirSync('dist/auto').map((file) => `auto/${file.replace(/\.js$/, '')}`);

/** A part's file, and all that it needs at once. */
function withNeeds(file) {
  const [needs] = readFileSync(`dist/${file}.js`, 'utf8').match(/(?<=\[)\[("[^"]+",?)*\]/) ?? ['[]'];
  const files = JSON.parse(needs).flatMap((need) => (need.startsWith('./') ? withNeeds(`auto/${need.slice(2)}`) : []));
  return [...new Set([file, ...files])];
}

const filesOf = (name) => withNeeds(partsIn.find((file) => file.startsWith(`auto/${name}.`)));
const beyondKit = (name) => filesOf(name).filter((file) => !filesOf('kit').includes(file));

check('The loader', 'loader', 'auto/arcade');
for (const tag of games) {
  check(`${tag}, until its board is painted`, 'board', 'auto/arcade', ...filesOf(`${tag}-board`));
  check(`${tag}, until it can be played`, 'playable', ...filesOf(tag));
  check(`${tag}, as a further game`, 'further', ...beyondKit(tag));
}
for (const name of ['saving', 'days', 'dealing', 'menu', 'ending', 'gamepad', 'synth', 'engine'])
  check(`The part ${name}`, 'further', ...beyondKit(name).filter((file) => !file.includes('-board.')));
for (const name of [...games, ...widgets, 'kit', 'all']) {
  check(`standalone/${name}.js`, name === 'all' ? 'all' : 'standalone', `standalone/${name}`);
  if (process.argv.includes('--parts')) console.log(`  ${shares(name).join(', ')}`);
}
