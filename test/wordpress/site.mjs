// A private copy of Debian's WordPress, with a database of its own and the built zip installed.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join, resolve } from 'node:path';
import { after, afterEach } from 'node:test';
import { promisify } from 'node:util';
import { run, temporaryFolder } from '../support/pages.mjs';

const WORDPRESS = '/usr/share/wordpress';
const PACKAGES = 'wordpress wordpress-theme-twentytwentythree php-cli php-mysql mariadb-server-core';
const ZIP = resolve('wordpress/dist/arcade-elements.zip');

/** Starts a program that is stopped when the file's tests end, and resolves to the match once it has said so much. */
function start(command, words, ready) {
  const child = spawn(command, words, { stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(child, 'close');
  process.on('exit', () => child.kill('SIGKILL'));
  after(() => child.kill('SIGKILL') && ended);
  let log = '';
  return new Promise((done, fail) => {
    child.stderr.on('data', (text) => ready.test((log += text)) && done(log.match(ready)));
    ended.then(() => fail(new Error(log)), fail);
  });
}

async function startDatabase(folder) {
  const socket = join(folder, 'mysql.sock');
  const settings = [
    '--no-defaults',
    `--datadir=${folder}/data`,
    `--user=${userInfo().username}`,
    '--innodb-log-file-size=4M',
    '--innodb-flush-method=nosync',
  ];
  // Without --rpm it would also change the owner of a folder in /usr/lib/mysql.
  await run(folder, 'mariadb-install-db', ...settings, '--rpm', '--auth-root-authentication-method=normal');
  await start('/usr/sbin/mariadbd', [...settings, `--socket=${socket}`, '--skip-networking'], /ready for connections/);
  return socket;
}

const configOf = (constants) => `<?php
${Object.entries(constants)
  .map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`)
  .join('\n')}
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';`;

export async function wordpressSite() {
  assert.ok(existsSync(WORDPRESS), `These tests need Debian's packages: ${PACKAGES}`);
  const folder = temporaryFolder();
  const [root, log] = [join(folder, 'site'), join(folder, 'php.log')];
  const [socket] = await Promise.all([startDatabase(folder), run(folder, 'cp', '-rL', WORDPRESS, root)]);
  const [url] = await start('php', ['-q', '-S', '127.0.0.1:0', '-t', root], /http:\/\/[\d.]+:\d+/);
  writeFileSync(log, '');
  writeFileSync(
    join(root, 'wp-config.php'),
    configOf({
      DB_HOST: `localhost:${socket}`,
      DB_NAME: 'test',
      DB_USER: 'root',
      DB_PASSWORD: '',
      DB_CHARSET: 'utf8mb4',
      WP_HOME: url,
      WP_SITEURL: url,
      WP_DEBUG: true,
      WP_DEBUG_DISPLAY: false,
      WP_DEBUG_LOG: log,
      WP_HTTP_BLOCK_EXTERNAL: true,
      DISABLE_WP_CRON: true,
      FS_METHOD: 'direct',
    }),
  );
  cpSync('test/wordpress/offline.php', join(root, 'wp-content/mu-plugins/offline.php'));

  /** Runs a function of `admin.php`. */
  async function call(name, ...values) {
    const words = ['test/wordpress/admin.php', root, name, JSON.stringify(values)];
    return JSON.parse((await promisify(execFile)('php', words)).stdout);
  }
  await call('install_site');
  await call('install_plugin', ZIP);

  // This WordPress is older than this PHP, which logs what is deprecated in WordPress's own files.
  const isOurs = (line) => !/^\[.*\] PHP Deprecated: /.test(line) || /arcade-elements|Passing null/.test(line);
  writeFileSync(log, '');
  afterEach(() => {
    const notices = readFileSync(log, 'utf8').split('\n').filter(Boolean).filter(isOurs);
    writeFileSync(log, '');
    assert.deepEqual(notices, []);
  });

  return {
    url,
    call,
    /** Publishes as that user, through the filters that their role is subject to, and gives the post's address. */
    publish: async (user, content, ...tags) => `${url}/?p=${await call('publish', user, content, tags)}`,
    /** For `prepare`. */
    signIn: (user) => async (page) => {
      const cookies = Object.entries(await call('cookies_of', user));
      await page.browserContext().setCookie(...cookies.map(([name, value]) => ({ name, value, domain: '127.0.0.1' })));
    },
  };
}
