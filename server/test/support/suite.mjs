import { after, before, describe } from 'node:test';
import { DATABASES } from './databases.mjs';
import { startServer } from './servers.mjs';

/**
 * Declares the same tests for each database. `declare` is given a `site`, which by the time that they run has a
 * `server` with this configuration on the database `address`, and can `start` more.
 */
export function onEachDatabase(config, declare) {
  for (const [kind, open] of Object.entries(DATABASES)) {
    describe(kind, () => {
      const started = [];
      const site = {
        kind,
        async start(address = site.address, changes = {}, options = {}) {
          const server = await startServer({ rateLimit: 0, ...config, ...changes }, address, options);
          started.push(server);
          return server;
        },
        /** A server on a database of its own, which is at its `address`. */
        async startApart(changes, options) {
          const address = await site.databases.create();
          return { ...(await site.start(address, changes, options)), address };
        },
      };
      before(async () => {
        site.databases = await open();
        site.address = await site.databases.create();
        site.server = await site.start();
      });
      after(async () => {
        await Promise.all(started.map((server) => server.stop()));
        await site.databases?.close();
      });
      declare(site);
    });
  }
}
