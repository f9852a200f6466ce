// Runs every example in the README and the manual, and follows every link between their pages.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { parse } from 'parse5';
import { blocksIn, manualPages, needsServer } from '../support/manual.mjs';
import { pageVisitor, run, tags } from '../support/pages.mjs';
import { serveSite } from '../support/site-server.mjs';

const site = await serveSite();
const visit = await pageVisitor();

const files = ['README.md', 'CHANGELOG.md', ...manualPages];
const squeezed = (code) => code.replace(/\s+/g, ' ').trim();
/** The reader's own files are the demo's here. */
const withDemoFiles = (code) => code.replace(/\w+\.svg/g, '/demo/promotion/$&').replace('lights-out.js', 'demo/kit/$&');
const EVERY_GAME = `<script src="/dist/standalone/all.js"></script>${tags.map((tag) => `<${tag}></${tag}>`).join('')}`;

/** Every tag comes to life, and every game paints. */
async function expectAlive(page) {
  const frame = (await (await page.$('iframe'))?.contentFrame()) ?? page;
  await frame.waitForFunction(() => {
    const custom = [...document.querySelectorAll('*')].filter(({ localName }) => localName.includes('-'));
    const hasBoard = (element) => !('act' in element) || element.shadowRoot.querySelector('canvas[width]');
    return custom.length > 0 && custom.every((element) => element.matches(':defined') && hasBoard(element));
  });
}

const runners = {
  html(code) {
    const script = code.includes('dist/') ? '' : '<script src="/dist/standalone/all.js"></script>';
    return visit(site.page(script + withDemoFiles(code)), async (page, problems) => {
      if (code.includes('<dialog')) await page.click('button');
      await expectAlive(page);
      // Chromium has no share sheet on Linux, and says so.
      if (problems[0]?.startsWith("Unrecognized feature: 'web-share'")) problems.shift();
    });
  },
  css: (code) =>
    visit(site.page(EVERY_GAME), async (page) => {
      const look = () =>
        page.$$eval('>>> [part]', (parts) =>
          parts
            .map((part) => ['color', 'background', 'textTransform'].map((name) => getComputedStyle(part)[name]))
            .join(),
        );
      await expectAlive(page);
      const before = await look();
      await page.addStyleTag({ content: code });
      assert.notEqual(await look(), before);
    }),
  async js(code) {
    if (/\bdocument\b|\.\/dist\//.test(code))
      return visit(site.page(`${EVERY_GAME}<script type="module">${code}</script>`), expectAlive);
    // A comment after a line that prints gives what it prints.
    const promised = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => line);
    const printed = await run('.', 'node', '--input-type=module', '-e', withDemoFiles(code));
    for (const line of promised) assert.ok(printed.split('\n').includes(line), printed);
  },
  jsx: (code) =>
    run('.', 'node', '--input-type=module', '-e', transformSync(code, { loader: 'jsx', jsx: 'automatic' }).code),
  json: (code) => JSON.parse(code),
};

/** Each element with a storage key in some markup, as its game's tag and key, and the set-up that it holds. */
function keysIn(markup) {
  const elementsIn = (node) => [node, ...(node.childNodes ?? []).flatMap(elementsIn)].filter(({ attrs }) => attrs);
  const all = parse(markup).childNodes.flatMap(elementsIn);
  return all.flatMap((element) => {
    const key = element.attrs.find(({ name }) => name === 'persist')?.value;
    if (key === undefined) return [];
    const inside = elementsIn(element);
    const game = inside.find(({ tagName }) => tagName !== 'arcade-levels');
    return [[`${game.tagName} ${key}`, JSON.stringify(inside.map(({ attrs }) => attrs))]];
  });
}

test('no two set-ups in the manual and the demo have one tag and one storage key', () => {
  const demos = readdirSync('demo', { recursive: true }).filter((path) => path.endsWith('.html'));
  const examples = files.flatMap((file) => blocksIn(file, 'html'));
  const keys = [...examples, ...demos.map((path) => readFileSync(`demo/${path}`, 'utf8'))].flatMap(keysIn);
  const setups = new Map(keys);
  assert.ok(setups.size > 5);
  for (const [key, setup] of keys) assert.equal(setups.get(key), setup, key);
});

const slugOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .trim()
    .replaceAll(' ', '-');

for (const file of files) {
  const text = readFileSync(file, 'utf8');
  const blocks = [...text.matchAll(/^```(.*)\n([^]*?)^```/gm)].map(([, kind, code]) => ({ kind, code }));
  for (const [index, { kind, code }] of blocks.entries())
    if (kind in runners && !needsServer(code)) test(`${file}: example ${index + 1} runs`, () => runners[kind](code));

  test(`${file}: its links lead somewhere`, () => {
    const broken = [...text.matchAll(/\]\((?!http)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, path, anchor]) => {
      const target = path ? join(dirname(file), path) : file;
      const slugs = () =>
        [...readFileSync(target, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) => slugOf(heading));
      return !existsSync(target) || (anchor && !slugs().includes(anchor));
    });
    assert.deepEqual(
      broken.map(([link]) => link),
      [],
    );
  });
}

test('the README lists every page', () => {
  const readme = readFileSync('README.md', 'utf8');
  assert.deepEqual(
    manualPages.filter((page) => !readme.includes(`](${page})`)),
    [],
  );
});

test('the manual has at most 28,000 words', () => {
  const { length } = manualPages.flatMap((page) => readFileSync(page, 'utf8').match(/\S+/g));
  assert.ok(length <= 28_000, `It has ${length}`);
});

const GUIDE = 'docs/guides/write-a-game.md';

test("the guide's steps add up to the example that the common suites play", () => {
  const example = readFileSync('demo/kit/lights-out.js', 'utf8').replace(/^\/\*\*.*/gm, '');
  assert.equal(squeezed(blocksIn(GUIDE, 'js excerpt').join('\n')), squeezed(example));
});

test("the excerpts in the kit's reference are in the other examples", () => {
  const names = ['snake', 'brick-breaker', 'four-in-a-row'];
  const examples = squeezed(names.map((name) => readFileSync(`demo/kit/${name}.js`, 'utf8')).join(''));
  const excerpts = blocksIn('docs/reference/kit.md', 'js excerpt');
  assert.ok(excerpts.length > 4);
  assert.deepEqual(
    excerpts.filter((code) => !examples.includes(squeezed(code))),
    [],
  );
});

test("the guide's first game is won by mouse", () =>
  visit(site.page(blocksIn(GUIDE, 'html')[0]), async (page) => {
    for (let count = 0; count < 5; count++) await page.click('find-dot >>> [aria-label=Dot]');
    await page.waitForSelector('find-dot:state(win)');
  }));
