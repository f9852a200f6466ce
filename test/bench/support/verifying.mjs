import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { report } from './report.mjs';

/** In a fresh process: the milliseconds of its first call and of a warm one, its whole peak memory, and its time over that of `tenth`. */
export function costOfVerifying(records, tenth = null) {
  const script = fileURLToPath(new URL('verify-child.mjs', import.meta.url));
  const folder = mkdtempSync(join(tmpdir(), 'records-'));
  try {
    writeFileSync(join(folder, 'records.json'), JSON.stringify(records));
    writeFileSync(join(folder, 'tenth.json'), JSON.stringify(tenth));
    return JSON.parse(execFileSync(process.execPath, [script, folder]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Reports on records that together are at the limits, and on how the cost grew from `tenth`, a tenth as long. */
export function reportWorstCase(name, records, tenth) {
  const { first, megabytes, growth } = costOfVerifying(records, tenth);
  report(
    `Verifying ${name}`,
    `${first.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`,
    'under 2,000 ms and 200 MB',
    first < 2000 && megabytes < 200,
  );
  if (tenth) report('Against a tenth of the length', `${growth.toFixed(1)} times the time`, 'at most 12', growth <= 12);
}

export const firstTenth = (record) => ({ ...record, actions: record.actions.slice(0, record.actions.length / 10) });
