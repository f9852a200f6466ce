import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { publint } from 'publint';
import { bundle } from '../support/frameworks.mjs';
import { isFullRun } from '../support/full-run.mjs';
import { blocksIn } from '../support/manual.mjs';
import { ending, pageVisitor, painted, run, tags, temporaryFolder, topOut } from '../support/pages.mjs';

const root = temporaryFolder();
const visit = await pageVisitor();
const tool = (name) => resolve('node_modules/.bin', name);

/** A repository with the checkout's files as they stand, so that uncommitted work is tested too. */
async function copyRepository() {
  const repository = join(root, 'repository');
  const files = (await run('.', 'git', 'ls-files', '-co', '--exclude-standard')).trim().split('\n');
  for (const file of files.filter((path) => existsSync(path))) cpSync(file, join(repository, file));
  await run(repository, 'git', 'init', '-q');
  await run(repository, 'git', 'add', '.');
  await run(
    repository,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-qm',
    'Test',
  );
  return repository;
}

async function installInto(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module", "private": true }');
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  assert.ok(!existsSync(join(folder, 'node_modules/react')), 'React is optional');
  symlinkSync(resolve('node_modules/react'), join(folder, 'node_modules/react'), 'junction');
}

function writePage(folder, body) {
  writeFileSync(join(folder, 'index.html'), `<!doctype html><meta charset="utf-8"><body>${body}`);
  return pathToFileURL(join(folder, 'index.html')).href;
}

const node = (folder, code) => run(folder, 'node', '--input-type=module', '-e', code);

const sources = {
  tarball: async () =>
    join(
      root,
      (await run('.', 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', root))
        .trim()
        .split('\n')
        .at(-1),
    ),
  // npm installs every development tool for this, and builds the package again.
  ...(isFullRun && { git: async () => `git+${pathToFileURL(await copyRepository())}` }),
};

test('the standalone scripts are pure ASCII, so they read alike on a page of any encoding', () => {
  for (const name of readdirSync('dist/standalone', { recursive: true }).filter((file) => file.endsWith('.js')))
    assert.deepEqual(readFileSync(`dist/standalone/${name}`, 'utf8').match(/\P{ASCII}/gu), null, name);
});

for (const [name, makeSource] of Object.entries(sources)) {
  describe(`installed from a ${name}`, () => {
    const app = join(root, name);
    before(async () => installInto(app, await makeSource()));

    test('a game is played in a browser, and its record verifies in Node', () =>
      visit(
        writePage(
          app,
          '<script src="node_modules/arcade-elements/dist/standalone/tetris-well.js"></script><tetris-well rules="modern"></tetris-well>',
        ),
        async (page) => {
          await topOut(page);
          const { record, ...result } = await ending(page);
          const code = `import { verify } from 'arcade-elements/logic'; console.log(JSON.stringify(verify(${JSON.stringify(record)}, { rules: 'modern' })))`;
          assert.deepEqual(JSON.parse(await node(app, code)), result);
        },
      ));

    test('every entry can be imported on a server, and exports only what is promised', async () => {
      const promised = JSON.parse(readFileSync('test/golden/exports.json', 'utf8'));
      const entries = Object.keys(promised);
      const code = `
        const found = {};
        for (const entry of ${JSON.stringify(entries)}) found[entry] = Object.keys(await import('arcade-elements' + entry.slice(1)));
        console.log(JSON.stringify({ found, dom: typeof window + typeof document }));`;
      const { found, dom } = JSON.parse(await node(app, code));
      assert.deepEqual(found, promised);
      assert.equal(dom, 'undefinedundefined');
    });

    test('every entry can be bundled for an edge server, which has no DOM and allows no timer as it starts', async () => {
      const promised = JSON.parse(readFileSync('test/golden/exports.json', 'utf8'));
      const entries = Object.keys(promised);
      const imports = entries.map((entry, at) => `import * as entry${at} from 'arcade-elements${entry.slice(1)}';`);
      const found = entries.map((entry, at) => `'${entry}': Object.keys(entry${at}).sort()`);
      buildSync({
        stdin: { contents: `${imports.join('')} console.log(JSON.stringify({ ${found} }))`, resolveDir: app },
        bundle: true,
        conditions: ['workerd', 'worker', 'browser'],
        banner: { js: 'delete globalThis.setTimeout;' },
        outfile: join(app, 'edge.js'),
        logLevel: 'error',
      });
      assert.deepEqual(JSON.parse(await run(app, 'node', 'edge.js')), promised);
    });

    if (name === 'tarball') describeAsDependency(app);
  });
}

function describeAsDependency(app) {
  test('each module that the manifest names can be imported', async () => {
    for (const { path, declarations } of JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules) {
      const names = await node(app, `console.log(Object.keys(await import('arcade-elements/${path}')).join())`);
      const entry = JSON.parse(readFileSync('test/golden/exports.json', 'utf8'))[`./${declarations[0].tagName}`];
      assert.deepEqual(names.trim().split(','), entry);
      assert.ok(entry.includes(declarations[0].name));
    }
  });

  test('its command measures levels', async () => {
    const page = resolve('demo/levels.html');
    assert.match(
      await run(app, 'npm', 'exec', '--no', '--', 'arcade-elements', 'balance', page, '--seeds', '2'),
      /^ +30 +\d+% /m,
    );
  });

  test('publint finds nothing', async () => {
    const { messages } = await publint({
      pkgDir: join(app, 'node_modules/arcade-elements'),
      pack: false,
      strict: true,
    });
    assert.deepEqual(messages, []);
  });

  for (const tag of tags) {
    test(`importing ${tag} defines it and bundles no other game`, async () => {
      writeFileSync(join(app, 'one.js'), `import 'arcade-elements/${tag}';`);
      const { script, inputs } = await bundle(join(app, 'one.js'));
      assert.deepEqual(
        tags.filter((other) => inputs.some((input) => input.includes(`/${other}/`))),
        [tag],
      );
      writeFileSync(join(app, 'one.bundle.js'), script);
      await visit(writePage(app, `<script src="one.bundle.js"></script><${tag}></${tag}>`), (page) =>
        painted(page, tag),
      );
    });
  }

  test('the types infer tags, options and events', async () => {
    const files = ['consumer.ts', 'kit-consumer.ts'];
    for (const file of files) cpSync(`test/pages/${file}`, join(app, file));
    files.push('manual.ts');
    writeFileSync(join(app, 'manual.ts'), blocksIn('docs/reference/kit.md', 'js').at(-1));
    assert.equal(
      await run(app, tool('tsc'), '--strict', '--noEmit', '--target', 'es2022', '--module', 'nodenext', ...files),
      '',
    );
  });

  const frameworks = {
    react: {
      entry: 'main.tsx',
      component: 'main.tsx',
      check: ['tsc'],
      packages: ['react-dom', '@types/react', '@types/react-dom'],
    },
    vue: { entry: 'main.ts', component: 'App.vue', check: ['vue-tsc'], packages: ['vue'] },
    svelte: {
      entry: 'main.ts',
      component: 'App.svelte',
      check: ['svelte-check', '--tsconfig', 'tsconfig.json'],
      packages: ['svelte'],
    },
  };
  for (const [name, { entry, component, check, packages }] of Object.entries(frameworks)) {
    describe(`the ${name} example`, () => {
      const folder = join(app, name);
      const typeCheck = () => run(folder, tool(check[0]), ...check.slice(1));
      before(() => {
        cpSync(join('demo', name), folder, { recursive: true });
        for (const dependency of packages) {
          mkdirSync(dirname(join(app, 'node_modules', dependency)), { recursive: true });
          symlinkSync(resolve('node_modules', dependency), join(app, 'node_modules', dependency), 'junction');
        }
      });

      test('is played through its re-renders, and hears each event once', async () => {
        writeFileSync(join(folder, 'bundle.js'), (await bundle(join(folder, entry))).script);
        await visit(writePage(folder, '<script src="bundle.js"></script>'), async (page) => {
          await page.waitForSelector('tetris-well >>> ::-p-text(Go)', { visible: true });
          await topOut(page);
          const { score, record } = await ending(page);
          await page.waitForSelector('p::-p-text(top-out)');
          assert.deepEqual(await page.$$eval('output, p', (nodes) => nodes.map((each) => each.textContent)), [
            String(score),
            'start top-out',
          ]);
          assert.deepEqual([record.options.rows, record.options.timeLimit], [12, 120]);
        });
      });

      if (name === 'react')
        test('keeps its options and listeners when it is rendered on a server', () => hydrate(folder));

      test('type-checks, and would not with a wrong field', async () => {
        await typeCheck();
        const file = join(folder, component);
        writeFileSync(file, readFileSync(file, 'utf8').replace('detail.score', 'detail.points'));
        await assert.rejects(typeCheck, /points/);
      });
    });
  }
}

async function hydrate(folder) {
  const entry = (name, code) => {
    writeFileSync(
      join(folder, name),
      `import { createElement } from 'react'; import { Page } from './hydrated.tsx'; ${code}`,
    );
    return join(folder, name);
  };
  const server = entry(
    'server.js',
    `import { renderToString } from 'react-dom/server'; console.log(renderToString(createElement(Page)));`,
  );
  const client = entry(
    'client.js',
    `import { hydrateRoot } from 'react-dom/client'; hydrateRoot(document.querySelector('div'), createElement(Page));`,
  );
  const markup = await run(folder, tool('tsx'), server);
  assert.match(markup, /<tetris-well rules="modern" time-limit="90">/);
  writeFileSync(join(folder, 'bundle.js'), (await bundle(client)).script);
  await visit(writePage(folder, `<div>${markup.trim()}</div><script src="bundle.js"></script>`), async (page) => {
    await page.waitForSelector('tetris-well >>> ::-p-text(Go)', { visible: true });
    await topOut(page);
    await page.waitForSelector('p::-p-text(top-out)');
    assert.deepEqual(await page.$eval('tetris-well', ({ ghost, record }) => [ghost, record.options.timeLimit]), [
      false,
      90,
    ]);
  });
}
