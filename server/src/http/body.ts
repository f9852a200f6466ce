import type { Context } from 'hono';
import readBytes from 'raw-body';
import { Refusal, messageOf } from '../errors.js';
import { isObject } from '../logic.js';
import type { Env } from './context.js';

export const SCORE_BYTES = 2 * 1024 * 1024;
const SMALL_BYTES = 8 * 1024;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** A chunked body is counted as it arrives. */
export const readFile = ({ env }: Context<Env>, limit: number): Promise<Buffer> =>
  readBytes(env.incoming, { limit, length: env.incoming.headers['content-length'] }).catch((error) => {
    if ((error as readBytes.RawBodyError).type === 'entity.too.large')
      throw new Refusal('too-large', `The body must be at most ${limit} bytes`);
    throw new Refusal('bad-request', `The body did not arrive whole: ${messageOf(error)}`);
  });

/** No body at all reads as an empty object. */
export async function readBody(context: Context<Env>, limit = SMALL_BYTES): Promise<Record<string, unknown>> {
  const bytes = await readFile(context, limit);
  let body: unknown;
  try {
    body = JSON.parse(utf8.decode(bytes) || '{}');
  } catch (error) {
    throw new Refusal('bad-request', `The body must be JSON in UTF-8: ${messageOf(error)}`);
  }
  if (!isObject(body)) throw new Refusal('bad-request', 'The body must be a JSON object');
  return body;
}
