import { errors, jwtVerify } from 'jose';
import { Refusal } from './errors.js';

export interface Player {
  /** A keyed digest. A browser's own id is its secret, and is never stored. */
  readonly id: string;
  /** The host's own name for a signed player. */
  readonly account: string | null;
}

export type ReadPlayer = (input: unknown, mustBeSigned?: boolean) => Promise<Player>;

const AUDIENCE = 'arcade-scores';
/** The host's clock may be ahead of this one. */
const EARLY_SECONDS = 60;

function refuse(message: string): never {
  throw new Refusal('bad-player', message);
}

function faultOf(error: unknown): string {
  if (error instanceof errors.JWTExpired) return 'has expired';
  if (error instanceof errors.JWSSignatureVerificationFailed) return "was not signed with this server's secret";
  if (error instanceof errors.JWTClaimValidationFailed)
    return error.reason === 'check_failed' ? 'is not valid yet' : `has a wrong "${error.claim}"`;
  return 'must be 32 hex digits or a JSON Web Token signed with HS256';
}

async function readAccount(token: string, secret: string): Promise<string> {
  const now = Date.now();
  const checks = { algorithms: ['HS256'], clockTolerance: EARLY_SECONDS, currentDate: new Date(now) };
  const { payload } = await jwtVerify(token, Buffer.from(secret), checks).catch((error) =>
    refuse(`player ${faultOf(error)}`),
  );
  const { sub, exp = Infinity, aud = AUDIENCE } = payload;
  // The library's tolerance would also lengthen a token's life, and its check of the audience would require one.
  if (1000 * exp <= now) refuse('player has expired');
  if (![aud].flat().includes(AUDIENCE)) refuse(`player is meant for another service: its "aud" must be "${AUDIENCE}"`);
  const account = Number.isSafeInteger(sub) ? String(sub) : sub;
  if (typeof account !== 'string' || !/^[^\p{Cc}\p{Cs}]{1,200}$/u.test(account))
    refuse('A signed player must have a "sub" of 1 to 200 characters');
  return account;
}

/** The prefix keeps the host's accounts apart from the ids that browsers make up. */
export const accountPerson = (account: string): string => `signed:${account}`;

/** Returns the function that reads a browser's random id, or a token that the host signed. */
export const createPlayerReader =
  (digest: (text: string) => string, secret: string | undefined): ReadPlayer =>
  async (input, mustBeSigned = false) => {
    if (typeof input === 'string' && /^[\da-f]{32}$/i.test(input)) {
      if (mustBeSigned) refuse('This board takes only players that its site has signed');
      return { id: digest(input.toLowerCase()), account: null };
    }
    if (typeof input !== 'string' || !secret)
      refuse(`player must be 32 hex digits${secret ? ' or a signed token' : ''}`);
    const account = await readAccount(input, secret);
    return { id: digest(accountPerson(account)), account };
  };
