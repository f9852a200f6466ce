import { exec } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

/** Installs what docs/site needs, and builds the manual into `folder`, for a site whose root is at the path `base`. */
export async function buildManual(folder, base = '/') {
  const path = `/${base}/manual/`.replace(/\/+/g, '/');
  await promisify(exec)(`npm run build -- --outDir "${folder}" --base "${path}"`, {
    cwd: fileURLToPath(new URL('../docs/site', import.meta.url)),
  }).catch(({ stderr }) => {
    throw new Error(`The manual could not be built.\n${stderr}`);
  });
}
