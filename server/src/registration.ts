import { isDeepStrictEqual } from 'node:util';
import type { Board } from './boards.js';
import { canonicalZone, dayIn } from './days.js';
import { SetupError } from './errors.js';
import type { Database } from './store/schema.js';
import { dealtDays, findSetup, hasScores, hasTickets, saveSetup, type DealtDay } from './store/setups.js';
import type { Uptime } from './store/uptime.js';
import { liveSince } from './timing.js';
import type { Setup } from './verifier/jobs.js';
import type { Verifier } from './verifier/verifier.js';

type Zone = Board['daily'];

async function checkRules(
  { place, source, game, options, levels }: Board,
  before: Setup,
  verifier: Verifier,
): Promise<void> {
  // Levels already put scores under several rules on the list, and their difficulty may be changed.
  if (levels.length && before.game === game) return;
  // Read by today's rules, so that an option which an upgrade added is no difference.
  const today = before.game === game && (await verifier.inspect({ source, options: before.options }));
  if (!today || !('options' in today) || !isDeepStrictEqual(today.options, options))
    throw new SetupError(
      `${place}: its stored scores are of ${before.game} with ${JSON.stringify(before.options)}. ` +
        'Restore that, or give the board a new name',
    );
}

/**
 * The zone that `games` were dealt in, and `configured` wherever it may have been. A database that did not store `daily`
 * let it be changed, so no zone may fit them all. Then only the latest game shows how the board last ran.
 */
function inferZone(configured: Zone, games: readonly DealtDay[]): Zone {
  const zones = [configured, null, 'UTC', ...Intl.supportedValuesOf('timeZone')];
  for (const evidence of [games, games.slice(0, 1)]) {
    const fitting = zones.find((zone) => evidence.every(({ time, day }) => day === (zone && dayIn(zone, time))));
    if (fitting !== undefined) return fitting;
  }
  return configured;
}

function checkZone({ place, daily }: Board, before: Zone, isInferred: boolean): void {
  if ((daily && canonicalZone(daily)) === (before && canonicalZone(before))) return;
  const was = before ? `with "daily": "${before}"${isInferred ? ', or a zone like it' : ''}` : 'without "daily"';
  throw new SetupError(
    `${place}.daily: its stored scores or tickets were made ${was}. Restore that, or give the board a new name`,
  );
}

/** Scores under different rules must not meet on one list, and a change of days must not hide a list or renew tries. */
export async function registerBoard(db: Database, board: Board, verifier: Verifier, uptime: Uptime): Promise<void> {
  const { name, daily } = board;
  const before = await findSetup(db, name);
  if (before) {
    const isScored = await hasScores(db, name);
    if (isScored) await checkRules(board, before, verifier);
    if (isScored || (await hasTickets(db, name, liveSince(board, uptime)))) {
      if (before.daily === undefined) checkZone(board, inferZone(daily, await dealtDays(db, name)), true);
      else checkZone(board, before.daily, false);
    }
  }
  await saveSetup(db, board);
}
