// What the kit promises to authors.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import * as kit from 'arcade-elements/kit';
import * as rulesKit from 'arcade-elements/kit/rules';
import ts from 'typescript';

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
const guide = readFileSync('docs/kit.md', 'utf8');

test('it exports at most 50 names, and the guide has each', () => {
  const names = Object.keys({ ...kit, ...rulesKit });
  assert.ok(names.length <= 50, names.join());
  assert.deepEqual(
    names.filter((name) => !new RegExp(`\`(new )?${name}[\`(]`).test(guide)),
    [],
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
