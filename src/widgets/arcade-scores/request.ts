const PATIENCE_MS = 15_000;

/** The server's refusal. Its code is `unavailable` where there was no answer that a score server would give. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = '',
  ) {
    super(message);
  }

  /** The same request may succeed later. */
  get isPassing(): boolean {
    return ['unavailable', 'rate-limit'].includes(this.code);
  }
}

/** Gets, or with a body posts. Throws `Refusal`. */
export async function request<Answer>(url: string, body?: object): Promise<Answer> {
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  try {
    const response = await fetch(url, { ...post, cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) });
    const answer = await response.json();
    if (response.ok) return answer as Answer;
    throw new Refusal(response.status < 500 && answer.code ? answer.code : 'unavailable', answer.message);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('unavailable');
  }
}
