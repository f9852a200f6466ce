// The demo promotion, with its till and its owner's page. It keeps its configuration, database and tokens in --folder.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { addShop, findShop } from '../../server/dist/server/src/campaign/shops.js';
import { serveWithScores } from '../with-server.mjs';

const { folder } = parseArgs({ options: { folder: { type: 'string', default: 'campaign-demo' } } }).values;
const [config, tokenFile] = ['boards.json', 'tokens.json'].map((name) => join(folder, name));
const dayIn = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

// The owner's page edits this copy, which runs for a month from its first start.
mkdirSync(folder, { recursive: true });
if (!existsSync(config)) {
  const sample = readFileSync(new URL('boards.json', import.meta.url), 'utf8');
  writeFileSync(config, sample.replace(/(?<="opens": ")[^"]+/, dayIn(0)).replace(/(?<="closes": ")[^"]+/, dayIn(30)));
}

const tokens = existsSync(tokenFile) ? JSON.parse(readFileSync(tokenFile, 'utf8')) : { owner: randomUUID(), shop: '' };
const ownerToken = (process.env.ARCADE_SCORES_TOKEN ||= tokens.owner);
const { url, db } = await serveWithScores(
  { config, db: join(folder, 'campaign.sqlite') },
  '/demo/promotion.html',
  8003,
);
if (!(await findShop(db, tokens.shop))) tokens.shop = (await addShop(db, 'High Street')).token;
writeFileSync(tokenFile, JSON.stringify(tokens), { mode: 0o600 });

console.log(`Visitor  ${url}/demo/promotion.html
Staff    ${url}/staff#token=${tokens.shop}
Owner    ${url}/owner#token=${encodeURIComponent(ownerToken)}

Its configuration is ${config}. Delete ${folder} to start afresh.`);
