// Real proxies, with their default settings but for those that keep them on loopback and inside a folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { freePort, newFolder, postgresUser } from './databases.mjs';
import { until } from './servers.mjs';

export async function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect').then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}

/** Runs a program in a folder of its own with these files, until the test ends. Returns the folder. */
async function runDuring(context, name, words, port, files) {
  const cwd = newFolder();
  for (const file in files) writeFileSync(join(cwd, file), files[file]);
  const program = [`/usr/sbin/${name}`].find(existsSync) ?? name;
  const child = spawn(program, words, {
    ...(await postgresUser(cwd)),
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd },
    stdio: 'ignore',
  });
  await once(child, 'spawn');
  const ended = once(child, 'close');
  context.after(async () => {
    child.kill('SIGKILL');
    await ended;
    rmSync(cwd, { recursive: true });
  });
  await until(() => isListening(port));
  return cwd;
}

/** Returns the address of the same database through PgBouncer's transaction pooling. */
export async function throughPgBouncer(context, address) {
  const [url, port] = [new URL(address), await freePort()];
  const settings = `[databases]
* = host=127.0.0.1 port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = transaction
`;
  await runDuring(context, 'pgbouncer', ['settings'], port, { settings, users: '"postgres" ""\n' });
  return Object.assign(url, { port }).href;
}

/** Returns the address of nginx, with `directives` beside its `proxy_pass`. */
export async function throughNginx(context, url, directives = '') {
  const port = await freePort();
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const settings = `daemon off; master_process off; pid pid; events {}
    http { access_log off; ${folders.join(' ')}
      server { listen 127.0.0.1:${port}; location / { proxy_pass ${url}; ${directives} } } }`;
  await runDuring(context, 'nginx', ['-p', '.', '-e', 'log', '-c', 'settings'], port, { settings });
  return `http://127.0.0.1:${port}`;
}

/** Runs Caddy on these sites, with a certificate authority of its own in place of a public one. */
export async function throughCaddy(context, sites) {
  const port = await freePort();
  const options = [
    'admin off',
    'local_certs',
    'skip_install_trust',
    'default_bind 127.0.0.1',
    'auto_https disable_redirects',
    `https_port ${port}`,
  ];
  const cwd = await runDuring(context, 'caddy', ['run'], port, { Caddyfile: `{\n${options.join('\n')}\n}\n${sites}` });
  return { port, authority: () => readFileSync(join(cwd, '.local/share/caddy/pki/authorities/local/root.crt')) };
}
