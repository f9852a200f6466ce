import {
  memberOf,
  KINDS,
  RecordError,
  dailySeed,
  dayAt,
  dayBefore,
  isUnderWay,
  kindOf,
  sameValue,
  type DealPreview,
  type GameRecord,
  type LinkedGame,
  type Standing,
} from '../../kit/widget/index.js';
import type { Invitation } from './link.js';

/**
 * - `same`: the page gives the link's game anyway.
 * - `seed`: the link may choose the seed.
 * - `practice`: the page gives another game, or the visitor has no try for it, so the link's does not count.
 */
export type Way = 'same' | 'seed' | 'practice';

export interface Challenge extends Invitation {
  readonly theirs: Standing;
  readonly way: Way;
  /** Its rule options are the ones that the dealer deals, whatever the game's tag says. */
  readonly hasDealersOptions: boolean;
}

/** Whether a game with another seed could be begun now, with a try for it and none given up. */
function hasTryToSpare(game: LinkedGame): boolean {
  const kind = kindOf(game);
  if (!game.tries || !isUnderWay(game) || !KINDS[kind].isCounted) return memberOf(game, 'triesLeft') > 0;
  // A game that began by itself, and has no move yet, gives its try back.
  return game.autostart && kind === 'own' && game.record?.actions.length === 0;
}

/** Undefined where no dealer can tell. Until one says otherwise, it may be today's game, which is never practice. */
export const askDealer = async ({ record }: Invitation, { dealer }: LinkedGame): Promise<DealPreview | undefined> =>
  dealer?.preview?.(record.seed).catch(() => ({ dealsSeed: true }));

/** `fixedSeed` is the host's own. */
function pagesWay(link: Invitation, game: LinkedGame, fixedSeed: string | null): Way | undefined {
  const [{ day, record }, { daily, dealer }] = [link, game];
  if (daily) {
    if (!day || !(dealer || record.seed === dailySeed(fixedSeed, day))) return undefined;
    const today = dayAt(Date.now(), daily === true ? undefined : String(daily));
    // Where each visitor has their own date, a friend's may be a day ahead.
    const isPast = (daily === true ? dayBefore(day) : day) <= today;
    return day === today ? 'same' : isPast ? 'practice' : undefined;
  }
  if (dealer) return 'practice';
  if (fixedSeed !== null) return record.seed === fixedSeed ? 'same' : undefined;
  const isOwnTry = [game.record, memberOf(game, 'lastGame')?.record].some((own) => own?.seed === record.seed);
  return isOwnTry || hasTryToSpare(game) ? 'seed' : 'practice';
}

function differences(record: GameRecord, other: GameRecord | null | undefined): [name: string, value: unknown][] {
  const [theirs, ours] = [record.options, other?.options ?? {}] as Record<string, unknown>[];
  const names = Object.keys({ ...theirs, ...ours }).filter((name) => !sameValue(theirs[name], ours[name]));
  return names.map((name) => [name, theirs[name]]);
}

/** Whether two records have one seed and the same rule options. */
export const isSameGame = (record: GameRecord, other: GameRecord | null | undefined): boolean =>
  other?.seed === record.seed && differences(record, other).length === 0;

/** The rule options that the game must be given for the challenge. A dealer that deals it brings its own. */
export const optionsToBorrow = ({ record, way }: Pick<Challenge, 'record' | 'way'>, game: LinkedGame) =>
  way === 'same' && game.dealer?.preview ? [] : differences(record, game.record);

/** The page would give the link's game, but the visitor is in the middle of another, such as an earlier day's. */
export const isHeldUp = ({ record, way }: Challenge, game: LinkedGame): boolean =>
  way === 'same' && isUnderWay(game) && game.record?.seed !== record.seed;

/** The link's game is on the board, or will be at a press of Play. */
export const isOnOffer = (challenge: Challenge, game: LinkedGame): boolean =>
  challenge.way === 'same'
    ? !isHeldUp(challenge, game) && optionsToBorrow(challenge, game).length === 0
    : isSameGame(challenge.record, game.record);

/** The link's replay would show how to play a game that the visitor's own try counts in. */
export const wouldSpoil = ({ way }: Challenge, { daily, tries, dealer }: LinkedGame): boolean =>
  way === 'same' && !!(daily || tries || dealer);

/** Undefined where the page does not offer the link's game. Throws `RecordError` where that game breaks the rules. */
export function acceptChallenge(link: Invitation, game: LinkedGame, preview?: DealPreview): Challenge | undefined {
  const { record } = link;
  // Without what an earlier link has set.
  const own = () => memberOf(game, 'previewLayer')('link');
  const way = preview
    ? preview.dealsSeed
      ? 'same'
      : 'practice'
    : pagesWay(link, game, own().settings.seed as string | null);
  const hasDealersOptions = sameValue(preview?.options, record.options);
  const mayBorrow = ([name]: [string, unknown]) => hasDealersOptions || own().pickable.includes(name);
  if (!way || !optionsToBorrow({ record, way }, game).every(mayBorrow)) return undefined;
  const replayed = game.verify(record, record.options);
  const theirs = link.claim ?? replayed;
  if (!theirs) throw new RecordError('record', 'is of an unfinished game');
  return { ...link, theirs, way, hasDealersOptions };
}
