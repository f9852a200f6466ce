// The built zip in Debian's WordPress. The three groups of tests share one site, which takes seconds to install.
import { after } from 'node:test';
import { DATABASES } from '../../server/test/support/databases.mjs';
import { TABLES } from '../../server/test/support/rooms.mjs';
import { startServer } from '../../server/test/support/servers.mjs';
import { quest } from '../scores/campaign-support.mjs';
import { pageVisitor } from '../support/pages.mjs';
import { testAsAuthor } from './editor.mjs';
import { testWhatIsPrinted } from './printed.mjs';
import { wordpressSite } from './site.mjs';
import { testAsVisitor } from './visitor.mjs';

const [site, visit, databases] = await Promise.all([wordpressSite(), pageVisitor(), DATABASES.SQLite()]);
const config = { origins: [site.url], rateLimit: 0, boards: { spring: quest() }, tables: { duel: TABLES.duel } };
const scoreServer = await startServer(config, await databases.create());
after(() => scoreServer.stop().then(databases.close));

testWhatIsPrinted(site);
testAsVisitor(site, visit, scoreServer);
testAsAuthor(site, visit);
