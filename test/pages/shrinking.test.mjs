// What the build does to make the scripts lighter must leave them doing the same.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { rollup } from 'rollup';
import { arrange } from '../../build/arrange.mjs';
import { spelledChinese } from '../../build/chinese.mjs';

test('a declaration moves to its like, but never past a statement that could use it', () => {
  const text = (word) => JSON.stringify(`${word} is a text that two declarations have in common`);
  const filler = `said.push("${'0'.repeat(40_000)}".length);`;
  const code = `!function(){let later;later=()=>used;let used=${text('used')},unused=${text('unused')};
    said.push(later());${filler}said.push(${text('last')});said.push(unused)}()`;
  const run = (script) => [...runInNewContext(`${script};said`, { said: [] })];
  const arranged = arrange(code);
  assert.notEqual(arranged.indexOf('unused='), code.indexOf('unused='));
  assert.deepEqual(run(arranged), run(code));
});

/** The messages that a built file adds or exports. */
async function messagesOf(input, plugins) {
  const stub = { name: 'stub', load: (id) => (id.endsWith('languages.js') ? 'export const addDefaults = add;' : null) };
  const bundle = await rollup({ input, plugins: [stub, ...plugins] });
  const [{ code }] = (await bundle.generate({ format: 'cjs' })).output;
  const [exports, added] = [{}, []];
  runInNewContext(code, { exports, add: (...given) => added.push(given) });
  return { code, messages: JSON.stringify([exports, added]) };
}

for (const path of readdirSync('src', { recursive: true }).filter((each) => /^(?!lang).*\bzh\.ts$/.test(each))) {
  test(`the Chinese of ${path} reads the same once it is spelled in letters`, async () => {
    const file = `dist/${path.replace(/ts$/, 'js')}`;
    const [plain, spelled] = [await messagesOf(file, []), await messagesOf(file, [spelledChinese])];
    assert.notEqual(spelled.code, plain.code);
    assert.match(plain.messages, /\p{Script=Han}/u);
    assert.equal(spelled.messages, plain.messages);
  });
}
