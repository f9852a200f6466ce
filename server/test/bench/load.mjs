import assert from 'node:assert/strict';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

const agent = new Agent({ keepAlive: true });

/** Lighter than `fetch`, which would cost more than the server's own work and so hide it. */
export async function send(url, body) {
  const response = await new Promise((resolve, reject) =>
    request(url, { agent, method: body ? 'POST' : 'GET' }, resolve)
      .on('error', reject)
      .end(body),
  );
  const answer = await text(response);
  assert.equal(response.statusCode, 200, answer);
  return answer;
}

/** The milliseconds that it takes so many callers to work through the items. */
export async function timeOf(items, callers, work) {
  const waiting = items.values();
  const start = performance.now();
  await Promise.all(
    Array.from({ length: callers }, async () => {
      for (const item of waiting) await work(item);
    }),
  );
  return performance.now() - start;
}
