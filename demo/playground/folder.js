// A page with the scripts that it needs. They are the standalone ones, since modules do not load from disk.
import { packs } from './catalog.js';
import { UNSHOWN } from './dist/room-rules.js';
import { make } from './dom.js';
import { escape, htmlOf, styleOf, treeOf } from './markup.js';
import { soundLevels } from './review.js';
import { hasFile, skinIn } from './skins.js';

const CENTRED = 'body { width: fit-content; max-width: calc(100% - 16px); margin: 16px auto }';

export function scriptsOf(reviewed) {
  const { game, accepted, isOn } = reviewed;
  const lang = accepted.get('lang');
  const skins = new Set([accepted, ...soundLevels(reviewed).map(({ attributes }) => attributes)].map(skinIn));
  // Widgets come before the game, since one may have to deal it.
  const names = [
    packs.includes(lang) && `lang/${lang}`,
    ...[...skins].filter(hasFile).map((skin) => `skins/${skin}`),
    isOn('campaign') ? 'arcade-campaign' : soundLevels(reviewed).length > 0 && 'arcade-levels',
    isOn('share') && 'arcade-share',
    isOn('scores') && 'arcade-scores',
    game.tag,
  ];
  return names.filter(Boolean).map((name) => `dist/standalone/${name}.js`);
}

export function pageOf(reviewed) {
  const { game, accepted } = reviewed;
  const theme = accepted.get('theme');
  const scripts = scriptsOf(reviewed).map((path) => `<script src="${path}" defer></script>`);
  // The scripts come one by one, and the page holds nothing but what they make.
  const untilShown = `body:has(${game.tag}${UNSHOWN}) { visibility: hidden }`;
  return `<!doctype html>
<html lang="${accepted.get('lang') ?? 'en'}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="${['light', 'dark'].includes(theme) ? theme : 'light dark'}">
  <title>${escape(game.title)}</title>
  <link rel="icon" href="data:,">
${styleOf([CENTRED, untilShown], '  ')}
  ${scripts.join('\n  ')}
</head>
<body>
${htmlOf(treeOf(reviewed), '  ')}
</body>
</html>
`;
}

async function fetchFile(path) {
  const response = await fetch(new URL(`../../${path}`, import.meta.url));
  if (!response.ok) throw new Error(`${path} gave ${response.status}`);
  return [path, new Uint8Array(await response.arrayBuffer())];
}

export async function downloadFolder(reviewed) {
  const [{ strToU8, zipSync }, ...scripts] = await Promise.all([
    import('./dist/zip.js'),
    ...scriptsOf(reviewed).map(fetchFile),
  ]);
  const zip = zipSync({ 'index.html': strToU8(pageOf(reviewed)), ...Object.fromEntries(scripts) });
  const href = URL.createObjectURL(new Blob([zip], { type: 'application/zip' }));
  make('a', { href, download: `${reviewed.game.tag}.zip` }).click();
  // A browser may still be asking where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
