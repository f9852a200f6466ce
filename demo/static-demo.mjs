import { cpSync, rmSync } from 'node:fs';

/** Whether a path in `demo` works on a plain web server, without Node or a bundler. */
export const isStatic = (path) => !/\.mjs$|demo[\\/](leaderboard|rooms|react|vue|svelte)\b/.test(path);

/** Copies the demo's pages and the scripts that they load into a folder. */
export function copyDemo(site) {
  rmSync(`${site}/demo`, { recursive: true, force: true });
  cpSync('demo', `${site}/demo`, { recursive: true, filter: isStatic });
  for (const part of ['standalone', 'auto', 'embed', 'embed.html'])
    cpSync(`dist/${part}`, `${site}/dist/${part}`, { recursive: true });
}
