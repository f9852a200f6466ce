import { expect } from '@open-wc/testing';
import { verify } from '../../src/logic/index.js';
import { GOLDEN, readGolden } from '../support/golden.mjs';

for (const name of Object.keys(GOLDEN)) {
  it(`the golden record ${name} gives its result in this browser`, async () => {
    const { record, result } = readGolden(name, await (await fetch(`/test/golden/${name}.json`)).text());
    expect(verify(record, record.options)).to.deep.equal(result);
  });
}
