// The demo's rooms. It takes the score server's --db.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serveWithScores } from '../with-server.mjs';

const { db } = parseArgs({ options: { db: { type: 'string', default: 'rooms-demo.sqlite' } } }).values;
const config = fileURLToPath(new URL('tables.json', import.meta.url));
const { url } = await serveWithScores({ config, db }, '/demo/rooms/', 8004);
console.log(`The rooms are at ${url}/demo/rooms/

Press Invite, and open the link in a private window or another browser.
To play from a phone, start this with HOST_ADDRESS set to this computer's address on your network.`);
