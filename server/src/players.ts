import { verify } from 'hono/jwt';
import { Refusal } from './errors.js';

/** Keeps the host's accounts apart from the ids that browsers make up. */
const SIGNED = 'signed:';

/** Why a token is refused. The library's own messages quote the token. */
const FAULTS: Readonly<Record<string, string>> = {
  JwtTokenExpired: 'has expired',
  JwtTokenNotBefore: 'is not valid yet',
  JwtTokenSignatureMismatched: "was not signed with this server's secret",
};

function refuse(message: string): never {
  throw new Refusal('bad-player', message);
}

/** The player as stored, from a browser's random id or a token that the host signed. */
export async function readPlayer(input: unknown, secret: string | undefined, mustBeSigned: boolean): Promise<string> {
  if (typeof input === 'string' && /^[\da-f]{32}$/i.test(input))
    return mustBeSigned ? refuse('This board takes only players that its site has signed') : input.toLowerCase();
  if (typeof input !== 'string' || !secret) refuse(`player must be 32 hex digits${secret ? ' or a signed token' : ''}`);
  // The host's clock may be ahead of this one, so the time of issue proves nothing.
  const { sub } = await verify(input, secret, { alg: 'HS256', iat: false }).catch((error: Error) =>
    refuse(`player ${FAULTS[error.name] ?? 'must be 32 hex digits or a JSON Web Token signed with HS256'}`),
  );
  const account = Number.isSafeInteger(sub) ? String(sub) : sub;
  if (typeof account !== 'string' || !/^[^\p{Cc}\p{Cs}]{1,200}$/u.test(account))
    refuse('A signed player must have a "sub" of 1 to 200 characters');
  return SIGNED + account;
}

/** The host's own name for a signed player. A browser's id is its secret, and is never given out. */
export const accountOf = (player: string): string | null =>
  player.startsWith(SIGNED) ? player.slice(SIGNED.length) : null;
