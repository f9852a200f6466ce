// Gives each example a page of its own, so that a link shared from it opens it, and shows that page under the code.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT, fileOf, routeOf } from './pages.js';

const EVERY_TAG = '<script src="dist/standalone/all.js"></script>';
const [games, widgets] = ['elements', 'widgets'].map((folder) => readdirSync(join(ROOT, 'src', folder)));
const examples = new Map();

/** The reader's own pictures and game are the demo's here. */
const withDemoFiles = (code) =>
  code.replace(/(?<![\w/.-])[\w-]+\.svg/g, 'demo/promotion/$&').replace(/(?<!kit\/)lights-out\.js/g, 'demo/kit/$&');

/** The game that some code names, or any game, and the widgets that it names. */
function elementsFor(code, attributes = '') {
  const isNamed = (tag) => new RegExp(`(?<![\\w-])${tag}(?![\\w-])`).test(code);
  const tags = [games.find(isNamed) ?? 'stone-match', ...widgets.filter(isNamed)];
  return EVERY_TAG + tags.map((tag) => `<${tag}${attributes}></${tag}>`).join('');
}

function elementsForScript(code) {
  const tag = code.includes('defineGame(') && code.match(/\bname: '(\w+-[\w-]+)'/)?.[1];
  if (tag) return `<${tag}></${tag}>`;
  const language = code.match(/addLanguage\('([\w-]+)'/)?.[1];
  if (language) return elementsFor(code, ` lang="${language}"`);
  return /\bdocument\b/.test(code) ? elementsFor(code) : '';
}

/** For each kind of block, the body of its page, if it can run in a browser. */
const bodies = {
  html: (code) => (code.includes('dist/') ? '' : EVERY_TAG) + withDemoFiles(code),
  css: (code) => `<style>${code}</style>${elementsFor(code)}`,
  js: (code, name) =>
    /\bdocument\b|arcade-elements\/(logic|kit|lang)/.test(code) &&
    !/['"]node:/.test(code) &&
    `<button id="run" data-module="./${name}.js">Run</button>${elementsForScript(code)}`,
};

/** The command that runs an example with a score server, if it needs one. */
function commandFor(code) {
  if (!/scores\.example\.org|http\S*\/(boards|tables)\//.test(code)) return undefined;
  if (code.includes('arcade-campaign')) return 'npm run campaign';
  return code.includes('arcade-room') ? 'npm run rooms' : 'npm run leaderboard';
}

export function liveExamples(markdown) {
  const { rules } = markdown.renderer;
  const { fence } = rules;
  rules.fence = (tokens, at, options, env, renderer) => {
    const { info: kind, content: code } = tokens[at];
    const shown = fence(tokens, at, options, env, renderer);
    const page = routeOf(fileOf(env)).replace(/\.md$/, '');
    const name = `${page.replaceAll('/', '-')}-${createHash('sha256').update(code).digest('hex').slice(0, 8)}`;
    const body = bodies[kind]?.(code, name);
    if (!body) return shown;
    const command = commandFor(code);
    if (command) return `${shown}<LiveExample command="${command}" />`;
    examples.set(name, { page, kind, code, body });
    return `${shown}<LiveExample name="${name}" kind="${kind}" />`;
  };
}

/** Its base is the site's root, where `dist` and `demo` are as they are in a clone. */
const pageOf = ({ page, body }) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>An example | arcade-elements</title>
<base href="../../">
<link rel="icon" href="demo/playground/logo.svg">
<link rel="stylesheet" href="demo/style.css">
<link rel="stylesheet" href="manual/examples/frame.css">
<script src="manual/examples/frame.js"></script>
<body>
${body}
<pre id="printed" role="log"></pre>
<p id="back">This is an example from <a href="manual/${page}.html">the manual of arcade-elements</a>.</p>
</html>
`;

export async function writeExamples(manual) {
  const folder = join(manual, 'examples');
  cpSync(join(ROOT, 'docs/site/frame'), folder, { recursive: true });
  for (const [name, example] of examples) {
    writeFileSync(join(folder, `${name}.html`), pageOf(example));
    if (example.kind !== 'js') continue;
    await build({
      stdin: { contents: withDemoFiles(example.code), resolveDir: ROOT },
      outfile: join(folder, `${name}.js`),
      bundle: true,
      minify: true,
      format: 'esm',
      tsconfigRaw: {},
    });
  }
}
