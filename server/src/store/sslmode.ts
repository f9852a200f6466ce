// pg's `uselibpqcompat` covers the modes that make one attempt. It has no second attempt, and reads neither libpq's
// environment nor its default files.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { quote } from '../logic.js';

const ATTEMPTS = new Map([
  ['disable', ['disable']],
  ['allow', ['disable', 'require']],
  ['prefer', ['require', 'disable']],
  ['require', ['require']],
  ['verify-ca', ['verify-ca']],
  ['verify-full', ['verify-full']],
]);

const DEFAULT_FILES = { sslrootcert: 'root.crt', sslcert: 'postgresql.crt', sslkey: 'postgresql.key' };

function addDefaults(settings: URLSearchParams): void {
  for (const [name, file] of Object.entries(DEFAULT_FILES)) {
    const path = join(homedir(), '.postgresql', file);
    const value = settings.get(name) || process.env[`PG${name.toUpperCase()}`] || (existsSync(path) && path);
    if (value) settings.set(name, value);
  }
}

function readMode(settings: URLSearchParams): string {
  const ssl = settings.get('ssl');
  if (ssl !== null && ssl !== 'true') throw new Error(`ssl=${ssl} is not a setting of libpq's. Use sslmode`);
  const given = settings.get('sslmode') || (ssl && 'require') || process.env.PGSSLMODE;
  if (settings.get('sslrootcert') !== 'system') return given || 'prefer';
  if (given && given !== 'verify-full') throw new Error('sslrootcert=system needs sslmode=verify-full');
  // With no file, pg trusts the authorities that Node does.
  settings.delete('sslrootcert');
  return 'verify-full';
}

/** The addresses under which pg does what libpq would with this one, in the order to try them. */
export function addressesToTry(address: string): string[] {
  const [base, query] = address.split(/\?(.*)/s);
  const settings = new URLSearchParams(query);
  addDefaults(settings);
  const mode = readMode(settings);
  const attempts = ATTEMPTS.get(mode);
  if (!attempts) throw new Error(`sslmode must be one of ${[...ATTEMPTS.keys()].join(', ')}, not ${quote(mode)}`);
  const host = settings.get('host') || base.match(/\/\/(?:.*@)?([^/]*)/)?.[1] || process.env.PGHOST || '';
  const isUnixSocket = /^(\/|%2f)/i.test(host);
  settings.set('uselibpqcompat', 'true');
  return (isUnixSocket ? ['disable'] : attempts).map((attempt) => {
    settings.set('sslmode', attempt);
    // pg would encode an encoded slash again, if the password has a space or a percent sign.
    return `${base}?${String(settings).replaceAll('%2F', '/')}`;
  });
}
