import { CAN_PICK } from '../../kit/can-pick.js';
import type { LinkedGame } from '../../kit/widget/game-link.js';
import { RecordError } from '../../logic/core/errors.js';
import { sameValue } from '../../logic/core/options.js';
import type { GameRecord } from '../../logic/core/record.js';
import type { Result } from '../../logic/core/rules.js';
import { dailySeed, dayBefore } from '../../session/calendar.js';
import type { Invitation, Standing } from './link.js';

/**
 * - `same`: the page deals the link's game anyway.
 * - `seed`: the link may choose the seed.
 * - `practice`: the page deals another game, so the link's does not count.
 */
export type Way = 'same' | 'seed' | 'practice';

export interface Challenge extends Invitation {
  readonly theirs: Standing;
  readonly way: Way;
}

const OUTCOMES = { lose: 0, end: 1, draw: 1, win: 2 };

/** `fixedSeed` is the host's own. */
function wayOf({ record: { seed }, day }: Invitation, game: LinkedGame, fixedSeed: string | null): Way | undefined {
  if (game.day) {
    const isDaily = day && dayBefore(day) <= game.day && (game.dealer || seed === dailySeed(fixedSeed, day));
    return isDaily ? (day === game.day ? 'same' : 'practice') : undefined;
  }
  if (game.dealer) return 'practice';
  if (fixedSeed === null) return 'seed';
  return seed === fixedSeed ? 'same' : undefined;
}

/** The record's rule options in which it differs from the game on the board. */
export function otherOptions(record: GameRecord, game: LinkedGame): [name: string, value: unknown][] {
  const [theirs, ours] = [record.options, game.record?.options ?? {}] as Record<string, unknown>[];
  const names = Object.keys({ ...theirs, ...ours }).filter((name) => !sameValue(theirs[name], ours[name]));
  return names.map((name) => [name, theirs[name]]);
}

/** Whether the game on the board has the record's seed and rule options. */
export const isOnBoard = (record: GameRecord, game: LinkedGame): boolean =>
  game.record?.seed === record.seed && otherOptions(record, game).length === 0;

/**
 * Undefined where the page does not offer the link's game. Throws `RecordError` where that game breaks the rules.
 * `borrowed` names what an earlier link has set on the game, and so is not the host's.
 */
export function acceptChallenge(
  link: Invitation,
  game: LinkedGame,
  borrowed: ReadonlySet<string>,
): Challenge | undefined {
  const way = wayOf(link, game, borrowed.has('seed') ? null : game.seed);
  const isOffered = otherOptions(link.record, game).every(([name]) => borrowed.has(name) || game[CAN_PICK](name));
  if (!way || !isOffered) return undefined;
  const replayed = game.verify(link.record);
  const theirs = link.claim ?? replayed;
  if (!theirs) throw new RecordError('record', 'is of an unfinished game');
  return { ...link, theirs, way };
}

/** A measure beats none. Where neither game has one, the outcomes decide. */
export function verdictOf({ measure, outcome }: Result, theirs: Standing): 'won' | 'lost' | 'tied' {
  const lead =
    measure && theirs.measure
      ? (measure.value - theirs.measure.value) * (measure.lowerIsBetter ? -1 : 1)
      : Number(!!measure) - Number(!!theirs.measure) || OUTCOMES[outcome] - OUTCOMES[theirs.outcome];
  return lead > 0 ? 'won' : lead < 0 ? 'lost' : 'tied';
}
