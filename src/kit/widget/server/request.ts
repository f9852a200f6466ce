export const PATIENCE_MS = 15_000;
const LONGEST_WAIT_MS = 24 * 60 * 60 * 1000;

/** The codes by which a score server says that the page is set up wrongly. */
const MISTAKES = ['bad-origin', 'bad-player', 'bad-request', 'not-found', 'wrong-game'];

/** The server's refusal. Its code is `unavailable` where there was no answer that a score server would give. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = '',
    /** How long `Retry-After` says to wait. */
    readonly waitMs = 0,
  ) {
    super(message);
  }

  /** The page's owner should hear of it. */
  get isMistake(): boolean {
    return MISTAKES.includes(this.code);
  }
}

/** The header holds seconds or a date. */
function waitIn(headers: Headers): number {
  const text = headers.get('retry-after') ?? '';
  const wait = /^\d+$/.test(text) ? 1000 * Number(text) : Date.parse(text) - Date.now();
  return Math.min(wait > 0 ? wait : 0, LONGEST_WAIT_MS);
}

/** Gets, or with a body posts. Throws `Refusal`. */
export async function request<Answer>(
  url: string,
  body?: object,
  headers: Record<string, string> = {},
): Promise<Answer> {
  const post = body && {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(url, { headers, ...post, cache: 'no-store', signal }).catch(() => {
    throw new Refusal('unavailable');
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer as Answer;
  const isOurs = response.status < 500 && typeof answer?.code === 'string';
  throw new Refusal(isOurs ? answer.code : 'unavailable', answer?.message, waitIn(response.headers));
}
