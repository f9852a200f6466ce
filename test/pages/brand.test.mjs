// A page that sets every documented colour is left with none of ours.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { serveMarkup } from '../support/page-server.mjs';
import { pageVisitor, painted } from '../support/pages.mjs';

const { address } = await serveMarkup();
const visit = await pageVisitor();
const elements = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.map(({ path, declarations }) => ({
  ...declarations[0],
  isGame: path.includes('/elements/'),
}));

/** No default is near either brand's pair of hues. Where the two meet, the hues between them show. */
const BRANDS = [
  [80, 100],
  [295, 315],
];
const HUE_SLACK = 14;
/** Of 255. Anything fainter reads as grey. */
const LEAST_CHROMA = 14;

/** Each game's scenes: attributes, and the actions that lead to what there is to see. */
const SCENES = {
  'dice-craps': [
    ['rolls="1-1"', 'roll'],
    ['rules="casino" rolls="2-2"', 'bet pass 500;bet field 25;roll'],
  ],
  'bounce-box': [
    ['balls="4" autostart', ''],
    ['rules="juggle"', 'kick 240 175'],
  ],
  'tetris-well': [
    ['rules="modern" rows="8" board="#........./#........./#........./#........./#........."', 'hold;drop'],
    ['rules="versus"', 'drop'],
  ],
  'stone-match': [
    ['rules="modern" columns="5" rows="5" kinds="7" moves="1"', ''],
    ['rules="quest" layout="_.P.._/.~==~./....../#.%..#/......"', ''],
  ],
  'wuzifei-board': [
    ['black="human"', 'a1-c3'],
    ['', 'resign white'],
  ],
};

/** How many pixels of a picture have a hue outside a range. */
async function strayPixels(page, picture, [low, high]) {
  return page.evaluate(
    async (source, from, to, least) => {
      const image = await createImageBitmap(await (await fetch(source)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      let strays = 0;
      for (let at = 0; at < data.length; at += 4) {
        const [red, green, blue] = data.subarray(at, at + 3);
        const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
        if (Math.max(red, green, blue) - Math.min(red, green, blue) >= least && (hue < from || hue > to)) strays++;
      }
      return strays;
    },
    `data:image/png;base64,${picture}`,
    low - HUE_SLACK,
    high + HUE_SLACK,
    LEAST_CHROMA,
  );
}

for (const { tagName, cssProperties } of elements.filter(({ isGame }) => isGame)) {
  const colors = cssProperties.map(({ name }) => name).filter((name) => !/radius|font/.test(name));
  test(`<${tagName}> in two hues shows no other`, async () => {
    for (const hues of BRANDS) {
      const style = colors.map((name, index) => `${name}: hsl(${hues[index % 2]} 60% ${25 + ((index * 17) % 55)}%)`);
      // An opacity keeps text from being smoothed with coloured fringes.
      const games = SCENES[tagName].map(
        ([attributes]) => `<${tagName} ${attributes} style="width: 400px; opacity: 0.999"></${tagName}>`,
      );
      await visit(address(`<body style="display: flex; ${style.join(';')}">${games.join('')}`), async (page) => {
        await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
        await page.$$eval(
          tagName,
          (all, scenes) => {
            all.forEach((game, index) =>
              scenes[index][1]
                .split(';')
                .filter(Boolean)
                .forEach((action) => game.act(action)),
            );
          },
          SCENES[tagName],
        );
        await painted(page, tagName);
        if (tagName === 'stone-match') await page.click('stone-match >>> [role=gridcell]');
        const picture = await page.screenshot({ encoding: 'base64' });
        assert.equal(await strayPixels(page, picture, hues), 0, `hues ${hues}`);
        assert.ok((await strayPixels(page, picture, [0, 0])) > 50_000, 'the picture is in colour');
      });
    }
  });
}

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `${folder}/${file}`);

test('every custom property in the source is in the manifest and the manual', () => {
  for (const { tagName, cssProperties, isGame } of elements) {
    const isOfLevels = (file) => file.startsWith('src/kit/widget/levels/');
    const own = sourcesIn(`src/${isGame ? 'elements' : 'widgets'}/${tagName}`);
    const hasLevels = own.some((file) => readFileSync(file, 'utf8').includes('widget/levels/'));
    const source = [...own, ...sourcesIn('src/kit').filter((file) => (isOfLevels(file) ? hasLevels : isGame))]
      .map((file) => readFileSync(file, 'utf8'))
      .join();
    const manual = ['reference/theming', `${isGame ? 'games' : 'widgets'}/${tagName}`]
      .map((page) => readFileSync(`docs/${page}.md`, 'utf8'))
      .join();
    const listed = cssProperties.map(({ name }) => name);
    for (const name of [...(source.match(/--arcade-[a-z][\w-]*/g) ?? []), ...listed]) {
      assert.ok(listed.includes(name) && manual.includes(`\`${name}\``), `${name} of <${tagName}>`);
    }
  }
});

test('outside its list of colours a game names only greys, so no passing effect escapes a brand', () => {
  for (const file of sourcesIn('src/elements').filter((path) => !path.endsWith('settings.ts'))) {
    const named = readFileSync(file, 'utf8').match(/(?<=[ '(,])#[\da-f]{3,8}\b|hsl\(/g) ?? [];
    assert.deepEqual(
      named.filter((color) => !/^#((.)\2\2.?|(..)\3\3(..)?)$/.test(color)),
      [],
      file,
    );
  }
});
