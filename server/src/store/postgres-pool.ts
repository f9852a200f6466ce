import pg from 'pg';
import { addressesToTry } from './sslmode.js';

const CONNECT_MS = 5000;
/** For so long after the first way to connect has failed, the second is tried first. */
const FALLBACK_MS = 60_000;

function newPool(connectionString: string, query_timeout: number): pg.Pool {
  // A lost connection is also an event, which would end the process. The query that meets it reports it.
  const ignore = () => {};
  return new pg.Pool({ connectionString, query_timeout, connectionTimeoutMillis: CONNECT_MS, pipeline: true })
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore));
}

/** Connections by whichever way the address's `sslmode` allows and the server takes. */
export function openPool(address: string, queryTimeoutMs: number) {
  const pools = addressesToTry(address).map((each) => newPool(each, queryTimeoutMs));
  let fallbackUntil = 0;

  async function connect(): Promise<pg.PoolClient> {
    const start = performance.now();
    const [first, second] = start < fallbackUntil ? pools.toReversed() : pools;
    return first.connect().catch(async (error) => {
      // A server that is silent, or a pool that is full, has not refused this way.
      if (!second || /timeout/.test(error.message)) throw error;
      const client = await second.connect().catch((other) => Promise.reject(new AggregateError([error, other])));
      fallbackUntil = first === pools[0] ? start + FALLBACK_MS : 0;
      return client;
    });
  }

  return { connect, end: async () => void (await Promise.all(pools.map((pool) => pool.end()))) };
}
