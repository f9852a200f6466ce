import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { verify } from 'arcade-elements/logic';
import { readGolden } from '../support/golden.mjs';
import { tags } from '../support/pages.mjs';

for (const file of readdirSync('test/golden').filter((name) => tags.some((tag) => name.startsWith(tag)))) {
  test(`${file} gives in Node the result that it gives in browsers`, () => {
    const { record, result } = readGolden(file.replace('.json', ''), readFileSync(`test/golden/${file}`, 'utf8'));
    assert.deepEqual(verify(record, record.options), result);
  });
}
