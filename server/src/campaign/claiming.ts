import type { Board } from '../boards.js';
import { dayOf } from '../days.js';
import { Refusal } from '../errors.js';
import { newId } from '../ids.js';
import { flag } from '../logic.js';
import type { Player } from '../players.js';
import {
  addClaim,
  changeClaim,
  claimsOf,
  countFromNetwork,
  markHeld,
  prizesHeld,
  unmarkHeld,
} from '../store/claims.js';
import { withBoard } from '../store/database.js';
import { readdress } from '../store/outbox.js';
import type { Claim, Database } from '../store/schema.js';
import { cleanAddress, personOf, readAddress } from './addresses.js';
import { award, mailCode, shownCode, tellWebhook } from './awards.js';
import { isPastKeeping } from './calendar.js';
import { readStandings, type Standing } from './standing.js';

/** Enough for any slip of the thumb, and too few to send a stranger much mail. */
const MOST_CORRECTIONS = 5;

/** What a claimant has given. */
type Entry = Pick<Claim, 'email' | 'address' | 'consent' | 'opt_in' | 'lang' | 'entered_at'>;

interface Needs {
  readonly db: Database;
  readonly canMail: boolean;
  digest(text: string): string;
}

/** A page may send the wording that it showed in place of true, so that a text which has changed since is not agreed to unseen. */
function isTicked(name: string, wording: string, input: unknown): boolean {
  if (!wording || input == null || input === '') return false;
  const tick = input === wording || flag().parse(input);
  if (tick === undefined) throw new Refusal('no-consent', `${name} must be true, or the wording that is now in force`);
  return tick;
}

function readEntry({ entry }: Board, body: Record<string, unknown>, digest: Needs['digest']): Entry {
  const email = entry.email ? readAddress(body.email) : null;
  if (entry.consent && !isTicked('consent', entry.consent, body.consent))
    throw new Refusal('no-consent', 'consent must be ticked');
  return {
    email,
    address: email && digest(personOf(email)),
    consent: entry.consent,
    opt_in: isTicked('optIn', entry.optIn, body.optIn) ? entry.optIn : '',
    lang: typeof body.lang === 'string' && /^[a-z\d-]{2,35}$/i.test(body.lang) ? body.lang : 'en',
    entered_at: Date.now(),
  };
}

const alreadyClaimed = () => new Refusal('already-claimed', 'That address has already had this prize');

/** Why a player with nothing to claim has nothing. */
function refusalFor(standings: Standing[]): Refusal {
  const states = standings.filter(({ isEarned }) => isEarned).map(({ state }) => state);
  if (states.includes('out-today'))
    return new Refusal('out-of-stock', "Today's prizes are gone. The win is kept for tomorrow");
  if (states.includes('out-of-stock')) return new Refusal('out-of-stock', 'The prize is out of stock');
  if (states.includes('expired')) return new Refusal('expired', 'The prize can no longer be claimed');
  return new Refusal('not-a-win', 'That player has won no prize');
}

/**
 * The claims that this one corrects. They are those under the address `was`, or else, where nothing new is claimed and the
 * address is new, those under the latest. So a second prize under another address takes nothing along.
 */
function correctedAmong(earlier: Claim[], entry: Entry, was: unknown, isCorrection: boolean): Claim[] {
  const [latest] = earlier.toSorted((first, second) => second.entered_at - first.entered_at);
  const from = was !== undefined ? (cleanAddress(was) ?? null) : isCorrection ? latest.email : entry.email;
  return earlier.filter(
    ({ email, mail, redeemed_at }) =>
      redeemed_at === null && email === from && (email !== entry.email || mail === 'failed'),
  );
}

/** Moves a claim to another address, or sends a mail that failed again. */
async function correct(locked: Database, board: Board, claim: Claim, entry: Entry): Promise<void> {
  if (claim.corrections >= MOST_CORRECTIONS)
    throw new Refusal('no-corrections', `An address may be changed ${MOST_CORRECTIONS} times`);
  // An address that may have had the code stays used.
  if (!claim.code) await unmarkHeld(locked, claim);
  const changed = await changeClaim(locked, claim, { ...entry, corrections: claim.corrections + 1 });
  await markHeld(locked, changed);
  await readdress(locked, claim, entry.email);
  if (changed.code)
    await tellWebhook(locked, board, 'corrected', changed.mail ? await mailCode(locked, changed) : changed);
}

/** Gives a player every prize that they have won and that neither they nor their address has had. A repeat changes nothing. */
export function claimPrizes(
  { db, canMail, digest }: Needs,
  board: Board,
  { id: player, account }: Player,
  body: Record<string, unknown>,
  client: string,
) {
  const { name, claimsPerNetwork } = board;
  const entry = readEntry(board, body, digest);

  return withBoard(db, name, async (locked) => {
    const now = Date.now();
    const { standings } = await readStandings(locked, board, player, now);
    const earlier = standings.flatMap(({ claim }) => claim ?? []);
    const wanted = standings.filter(({ state }) => state === 'won' || state === 'enterable');
    const held = entry.address ? await prizesHeld(locked, name, entry.address, player) : [];
    const free = wanted.filter(({ prize }) => !held.includes(prize.id));
    const isRepeat = earlier.some(({ address, email }) => (email ? email === entry.email : address === entry.address));
    if (!wanted.length && !earlier.length) throw refusalFor(standings);
    if (wanted.length && !free.length && !isRepeat) throw alreadyClaimed();

    const network = digest(`network:${name} ${dayOf(board, now)} ${client}`);
    if (!earlier.length && claimsPerNetwork && (await countFromNetwork(locked, network)) >= claimsPerNetwork)
      throw new Refusal('claim-limit', `${claimsPerNetwork} people a day may claim from one network. The win is kept`);

    const corrected = correctedAmong(earlier, entry, body.was, !wanted.length && !isRepeat);
    for (const claim of entry.email && !isPastKeeping(board, now) ? corrected : []) {
      if (held.includes(claim.prize)) throw alreadyClaimed();
      await correct(locked, board, claim, entry);
    }
    for (const { prize, state, claim: entered } of free) {
      const own = { board: name, prize: prize.id, label: prize.label, player, account, network, corrections: 0 };
      const claim = entered ?? (await addClaim(locked, { id: newId(now), ...own, ...entry }));
      await markHeld(locked, claim);
      if (state === 'won') await award(locked, board, claim, now, canMail);
    }

    const given = (await claimsOf(locked, name, player)).filter(({ code }) => code);
    return { prizes: given.map((claim) => ({ id: claim.prize, label: claim.label, code: shownCode(claim) })) };
  });
}
