import type { HttpBindings } from '@hono/node-server';
import type { Board } from '../boards.js';
import type { Config } from '../config/config.js';
import type { Secrets } from '../config/secrets.js';
import type { Heartbeat } from '../heartbeat.js';
import type { ReadPlayer } from '../players.js';
import type { Database } from '../store/schema.js';
import type { Verifier } from '../verifier/verifier.js';

export interface Env {
  Bindings: HttpBindings;
  Variables: { board: Board };
}

export interface Parts {
  readonly config: Config;
  readonly secrets: Secrets;
  readonly boards: ReadonlyMap<string, Board>;
  readonly db: Database;
  readonly verifier: Verifier;
  readonly heartbeat: Heartbeat;
  readonly readPlayer: ReadPlayer;
}
