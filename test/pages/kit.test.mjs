// What the kit promises to authors.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import * as kit from 'arcade-elements/kit';
import * as rulesKit from 'arcade-elements/kit/rules';
import ts from 'typescript';
import { pageVisitor, painted, shows } from '../support/pages.mjs';
import { KIT_MAP, LOADER, serveSite } from '../support/site-server.mjs';

const site = await serveSite();
const visit = await pageVisitor();

const EXAMPLES = { 'lights-out': 100, snake: 150, 'four-in-a-row': 170, 'brick-breaker': 170 };
const ACTIONS = [
  'up',
  'down',
  'left',
  'right',
  '0',
  '3',
  '4',
  '7',
  '12',
  '24',
  'launch',
  'input steer -0.5',
  'input aim 99',
];
const guide = readFileSync('docs/reference/kit.md', 'utf8');

test('it exports at most 50 names, and the guide has each', () => {
  const names = Object.keys({ ...kit, ...rulesKit });
  assert.ok(names.length <= 50, names.join());
  assert.deepEqual(
    names.filter((name) => !new RegExp(`\`(new )?${name}[\`(]`).test(guide)),
    [],
  );
});

for (const [name, most] of Object.entries({ Stage: 44, View: 24 })) {
  test(`its ${name} has at most ${most} members, and the guide has each`, () => {
    const file = `dist/kit/${name.toLowerCase()}.d.ts`;
    const { statements } = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest);
    const members = statements.find((node) => node.name?.text === name).members.map((member) => member.name.text);
    assert.ok(members.length <= most, members.join());
    assert.deepEqual(
      members.filter((member) => !new RegExp(`\`${member}[\`(]`).test(guide)),
      [],
    );
  });
}

const game = (name) => `<script type="module" src="/demo/kit/${name}.js"></script>`;
const partsAsked = ({ asked }) => asked.flatMap((path) => path.match(/^\/dist\/auto\/(.+)\.\w{6}\.js$/)?.[1] ?? []);

for (const [title, loader] of [
  ['with the loader', LOADER],
  ['with the loader under another address', LOADER.replace('.js', '.js?ver=2')],
  ['with no other script', ''],
]) {
  test(`a page with one of our games and an author's fetches the kit once, ${title}`, async () => {
    site.reset();
    const markup = `${KIT_MAP}${loader}${game('four-in-a-row')}<wuzifei-board></wuzifei-board><four-in-a-row></four-in-a-row>`;
    const check = async (page) => {
      for (const tag of ['wuzifei-board', 'four-in-a-row']) await painted(page, tag);
      const bases = await page.$$eval(
        'wuzifei-board, four-in-a-row',
        (all) => new Set(all.map(({ constructor }) => Object.getPrototypeOf(constructor))).size,
      );
      assert.equal(bases, 1);
      const parts = partsAsked(site);
      assert.deepEqual(parts, [...new Set(parts)]);
      assert.ok(parts.includes('kit'));
    };
    await visit(site.page(markup), check, undefined, { isStranger: true });
  });
}

test("an author's tag can be played as soon as defineGame has returned, with what its markup asks for", () => {
  const own = `<script type="module">
    import { defineGame, defineRules } from 'arcade-elements/kit';
    const rules = defineRules({ name: 'own-game', create: () => ({}), act: (world) => world.score++ });
    const made = new (defineGame({ rules, createView: () => ({ paint() {} }) }))();
    const game = document.querySelector('own-game');
    game.act('go');
    window.seen = [made.localName, game.score, game.triesLeft];
  </script>`;
  const check = async (page) =>
    assert.deepEqual(await (await page.waitForFunction(() => window.seen)).jsonValue(), ['own-game', 1, 1]);
  return visit(site.page(`${KIT_MAP}${own}<own-game tries="2"></own-game>`), check, undefined, { isStranger: true });
});

test("an author's game comes after an outage, in the page's language where it has that, with a widget that is added later", () => {
  site.fails = (path) => path.includes('/author.');
  const own = `<script type="module">
    import { defineGame, defineRules } from 'arcade-elements/kit';
    const rules = defineRules({ name: 'own-game', create: () => ({}), act() {}, tick() {} });
    defineGame({ rules, createView: () => ({ paint() {} }), messages: { es: { title: 'Mío' } } });
  </script>`;
  return visit(
    site.page(`${KIT_MAP}${own}<own-game lang="es"></own-game>`),
    async (page, problems) => {
      await page.waitForFunction(() =>
        performance.getEntriesByType('resource').some(({ name }) => name.includes('?at=')),
      );
      site.fails = () => false;
      await shows(page, 'own-game', 'Jugar');
      await page.$eval('own-game', (element) => (element.innerHTML = '<arcade-share slot="over"></arcade-share>'));
      await page.waitForSelector('arcade-share:defined');
      problems.splice(0, Infinity, ...problems.filter((problem) => !problem.startsWith('Failed to load resource')));
    },
    undefined,
    { isStranger: true },
  );
});

test('its declarations name no type that it does not export', () => {
  const entries = ['dist/kit/index.d.ts', 'dist/kit/rules/index.d.ts'];
  const program = ts.createProgram(entries, { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const real = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const exported = entries.flatMap((entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))).map(real),
  );
  const named = new Set();
  const collect = (node) => {
    const name = node.typeName ?? node.qualifier ?? (ts.isExpressionWithTypeArguments(node) && node.expression);
    if (name) named.add(real(checker.getSymbolAtLocation(name)));
    // `typeof` a value stands for that value's own declaration.
    if (node.exprName) real(checker.getSymbolAtLocation(node.exprName)).declarations.forEach(collect);
    node.forEachChild(collect);
  };
  exported.flatMap(({ declarations }) => declarations).forEach(collect);
  const ours = [...named].filter(
    ({ flags, declarations: [node] }) =>
      !(flags & ts.SymbolFlags.TypeParameter) && resolve(node.getSourceFile().fileName).startsWith(resolve('dist')),
  );
  assert.ok(ours.length > 15);
  assert.deepEqual(
    ours.filter((symbol) => !exported.includes(symbol)).map(({ name }) => name),
    [],
  );
});

for (const [name, mostLines] of Object.entries(EXAMPLES)) {
  test(`${name}.js is short, imports only the kit, and replays`, async () => {
    const source = readFileSync(`demo/kit/${name}.js`, 'utf8');
    assert.ok(source.trimEnd().split('\n').length <= mostLines);
    assert.deepEqual(
      [...new Set(ts.preProcessFile(source).importedFiles.map(({ fileName }) => fileName))],
      ['arcade-elements/kit', 'arcade-elements/kit/rules'],
    );
    const { rules } = await import(`../../demo/kit/${name}.js`);
    rulesKit.checkRules(rules, ACTIONS);
  });
}
