import { existsSync, readdirSync } from 'node:fs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { buildSync } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { chromiumArgs, findChromium } from './test/support/chromium.mjs';
import { firefoxOptions } from './test/support/firefox.mjs';
import { devtoolsPlugin } from './test/support/devtools-plugin.mjs';
import { WebKitLauncher } from './test/support/webkit.mjs';

const launchers = {
  chromium: async () => chromeLauncher({ launchOptions: { executablePath: await findChromium(), args: chromiumArgs } }),
  firefox: () =>
    chromeLauncher({
      puppeteer,
      launchOptions: firefoxOptions(),
    }),
  webkit: () => new WebKitLauncher(),
};

/** Gives the tests the built modules, minified templates and all. TEST_SOURCE skips the need for a build. */
export const builtModules = {
  name: 'built-modules',
  transformImport: ({ source, context }) =>
    /^\/(test|demo)\//.test(context.path) ? source.replace(/\/src\/(.*)\.ts$/, '/dist/$1.js') : source,
};

/** Resolves the kit's entries for its examples, bundles them for pages of their own, and gives the common suites every game's fixture. */
const projectImports = {
  name: 'project-imports',
  resolveImport({ source }) {
    if (source === 'all-fixtures') return '/test/all-fixtures.js';
    return source.startsWith('arcade-elements/kit')
      ? `${source.replace('arcade-elements', '/src')}/index.ts`
      : undefined;
  },
  serve({ path, origin }) {
    // A plain script does not know its own address, which an example needs for its picture.
    const define = { 'import.meta.url': JSON.stringify(origin + path.replace('/bundled', '')) };
    if (path.startsWith('/bundled/'))
      return buildSync({ entryPoints: [path.replace('/bundled', '.')], bundle: true, define, write: false })
        .outputFiles[0].text;
    if (path !== '/test/all-fixtures.js') return undefined;
    const files = readdirSync('test/elements')
      .map((tag) => `elements/${tag}/fixture.ts`)
      .filter((file) => existsSync(`test/${file}`));
    const imports = files.map((file, index) => `import game${index} from './${file}';`);
    return `${imports.join('')} export default [${files.map((_, index) => `game${index}`)}];`;
  },
};

/** Serves a test's own page, under a real policy header if it asks for one. */
function hostPage(context, next) {
  // A script that keeps its page loading until the page gives up.
  if (context.path === '/never') return new Promise((resolve) => context.res.on('close', resolve));
  if (context.path !== '/host-page') return next();
  if (context.query.policy) context.set('Content-Security-Policy', context.query.policy);
  context.type = 'html';
  context.body = `<!doctype html><html lang="en"><body>${context.query.body}</body></html>`;
}

/** A log gets the failures and the last count. A count after every file would push the failures out of its tail. */
function reporter() {
  const usual = defaultReporter();
  const isShown = ({ sessions }) => process.stdout.isTTY || sessions.every(({ status }) => status === 'FINISHED');
  return { ...usual, getTestProgress: (run) => (isShown(run) ? usual.getTestProgress(run) : []) };
}

export default {
  files: 'test/{kit,games,elements,widgets,host}/**/*.test.ts',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // The runner listens on every interface for the exact strings 'localhost' and '127.0.0.1'.
  hostname: 'LOCALHOST',
  // Frame and axe tests time out when two pages share the processor.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  // For each file, with room for a busy machine.
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000 } },
  reporters: [reporter()],
  // Many tests give a bad attribute, or write a game with a mistake, on purpose.
  filterBrowserLogs: ({ type, args }) =>
    !(type === 'warn' ? /^<[a-z]+-[a-z]+> / : /^Error: <noting-game-\d+>/).test(args[0]),
  browsers: [await launchers[process.env.TEST_BROWSER ?? 'chromium']()],
  middleware: [hostPage],
  plugins: [
    projectImports,
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    sendKeysPlugin(),
    sendMousePlugin(),
    emulateMediaPlugin(),
    setViewportPlugin(),
    devtoolsPlugin(),
    ...(process.env.TEST_SOURCE ? [] : [builtModules]),
  ],
};
