const STATUSES = {
  'bad-request': 400,
  'bad-player': 400,
  'bad-name': 400,
  'bad-ticket': 400,
  'bad-email': 400,
  'no-consent': 400,
  'bad-codes': 400,
  'bad-settings': 400,
  'bad-token': 401,
  'bad-origin': 403,
  'no-tries': 403,
  'wrong-player': 403,
  'not-open': 403,
  locked: 403,
  'no-corrections': 403,
  'no-undo': 403,
  'not-seated': 403,
  'not-inviter': 403,
  'not-found': 404,
  'ticket-used': 409,
  'not-a-win': 409,
  redeemed: 409,
  'already-claimed': 409,
  'out-of-stock': 409,
  'not-now': 409,
  'no-seat': 409,
  'room-full': 409,
  'too-many-tabs': 409,
  'out-of-step': 409,
  'draw-declined': 409,
  'too-late': 410,
  expired: 410,
  'too-large': 413,
  'bad-record': 422,
  'not-ranked': 422,
  'too-early': 422,
  'too-fast': 422,
  'too-costly': 422,
  'rate-limit': 429,
  'claim-limit': 429,
  'too-many-rooms': 429,
  internal: 500,
  unavailable: 503,
} as const;

const RETRY_SECONDS = 2;

export type Code = keyof typeof STATUSES;

/** A request is answered with `{ code, message }` and any `details`. A `cause` is for the owner's log alone. */
export class Refusal extends Error {
  readonly details?: object;
  readonly retrySeconds?: number;

  constructor(
    readonly code: Code,
    message: string,
    options?: ErrorOptions & { details?: object; retrySeconds?: number },
  ) {
    super(message, options);
    this.details = options?.details;
    this.retrySeconds = options?.retrySeconds ?? (code === 'unavailable' ? RETRY_SECONDS : undefined);
  }

  get status() {
    return STATUSES[this.code];
  }
}

export const noSuchScore = () => new Refusal('not-found', 'This board has no score with that id');

export const roomExpired = () => new Refusal('expired', 'This room has expired');

/** The server cannot start, for a reason that its owner can put right. */
export class SetupError extends Error {}

/** A connection that fails at every address of a host has no message of its own. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return [...new Set(error.errors.map(messageOf))].join('; ');
  return error instanceof Error ? error.message : String(error);
}
