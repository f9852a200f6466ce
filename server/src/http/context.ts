import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Board } from '../boards.js';
import type { Shop } from '../campaign/shops.js';
import type { Secrets } from '../config/secrets.js';
import type { Settings } from '../config/settings.js';
import type { Heartbeat } from '../heartbeat.js';
import type { ReadPlayer } from '../players.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Database } from '../store/schema.js';
import type { Verifier } from '../verifier/verifier.js';

export interface Env {
  Bindings: HttpBindings;
  /** At the till, `shop` is null for the owner. */
  Variables: { board: Board; shop: Shop | null };
}

/** Throws a `Refusal` of a request, or of a WebSocket's opening. */
export type Check = (request: IncomingMessage) => void;

export interface Parts {
  readonly settings: Settings;
  readonly secrets: Secrets;
  readonly db: Database;
  readonly verifier: Verifier;
  readonly heartbeat: Heartbeat;
  readonly rooms: Rooms;
  readonly checkOrigin: Check;
  readonly checkRate: Check;
  readonly readPlayer: ReadPlayer;
  /** Codes go by mail. */
  readonly canMail: boolean;
  readonly webhookSecret: string;
  /** What is stored in place of something that names a person. */
  digest(text: string): string;
}
