const PATIENCE_MS = 10_000;
/** Long enough to import a large file of codes. */
const FILE_PATIENCE_MS = 120_000;

/** What a function of the server's resolves to. */
export type AnswerOf<Work extends (...all: never[]) => unknown> = Awaited<ReturnType<Work>>;

/** The server's refusal. Its code is `no-answer` where it is not known whether the request had its effect. */
export class Failure extends Error {
  constructor(
    readonly code: string,
    message = 'The server does not answer. Check the connection, and try again',
  ) {
    super(message);
  }
}

export const credential = { token: '' };

export async function send(method: string, path: string, body?: object, headers = {}): Promise<Response> {
  const isFile = body instanceof Blob || path.endsWith('.csv');
  const response = await fetch(path, {
    method,
    headers: { ...headers, authorization: `Bearer ${credential.token}` },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(isFile ? FILE_PATIENCE_MS : PATIENCE_MS),
  }).catch(() => Promise.reject(new Failure('no-answer')));
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  throw response.status < 500 && refusal?.code ? new Failure(refusal.code, refusal.message) : new Failure('no-answer');
}

/** Throws `Failure`. */
export async function ask<Answer>(...request: Parameters<typeof send>): Promise<Answer> {
  return (await send(...request)).json().catch(() => Promise.reject(new Failure('no-answer')));
}
