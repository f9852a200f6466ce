import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { publicNames } from '../support/public-names.mjs';

const present = await publicNames();

for (const [tag, kinds] of Object.entries(JSON.parse(readFileSync('test/golden/names.json', 'utf8')))) {
  test(`<${tag}> keeps every name that was released`, () => {
    const missing = Object.entries(kinds).flatMap(([kind, names]) =>
      names.filter((name) => !present[tag][kind].includes(name)).map((name) => `${kind}: ${name}`),
    );
    assert.deepEqual(missing, []);
  });
}
