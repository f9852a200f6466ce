import type { WebSocket } from 'ws';
import { Refusal, messageOf } from '../errors.js';
import { isActionError, type Hello, type PageMessage, type ServerMessage } from '../logic.js';
import type { ReadPlayer } from '../players.js';
import { MESSAGES_A_SECOND, MESSAGE_BURST } from './limits.js';
import type { Guest, Meeting } from './meeting.js';
import { parseMessage, readFieldsOf, readOptionalName } from './messages.js';

const HELLO_MS = 10_000;
/** A page that reads so little of what it is sent is cut off. It is more than the longest game. */
const MOST_UNSENT_BYTES = 32 * 1024 * 1024;
const POLICY_VIOLATION = 1008;

/** After these the connection is of no more use. */
const FINAL = ['unavailable', 'expired', 'rate-limit'];

interface Needs {
  readonly readPlayer: ReadPlayer;
  /** A program that fetches a link to show a preview of it. */
  readonly isRobot: boolean;
  join(guest: Guest): Promise<Meeting>;
}

function refusalOf(error: unknown): { code: string; message: string } {
  if (error instanceof Refusal && error.cause) console.error(`The database failed: ${messageOf(error.cause)}`);
  if (error instanceof Refusal || isActionError(error)) return { code: error.code, message: error.message };
  console.error(error);
  return { code: 'internal', message: 'The server failed' };
}

/** A name that was kept from another day must not keep anybody out of a room. */
function nameOrNone(name: string): string {
  try {
    return readOptionalName(name);
  } catch {
    return '';
  }
}

/** Speaks with one page, from its `hello` until it has gone. Its messages are obeyed in order. */
export function serveConnection(socket: WebSocket, { readPlayer, isRobot, join }: Needs): void {
  let joined: Promise<[Meeting, Guest]> | undefined;
  let [allowance, countedAt] = [MESSAGE_BURST, performance.now()];
  const patience = setTimeout(() => dismiss(new Refusal('bad-request', 'No hello came')), HELLO_MS);

  function send(message: ServerMessage): void {
    if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
    else socket.send(JSON.stringify(message));
  }

  function dismiss(error: unknown): void {
    if (socket.readyState !== socket.OPEN) return;
    send({ type: 'refused', ...refusalOf(error) });
    socket.close(POLICY_VIOLATION);
  }

  async function greet({ player, name, tab, isVisible }: Hello): Promise<[Meeting, Guest]> {
    clearTimeout(patience);
    const { id } = await readPlayer(player);
    const guest = { player: id, tab, name: nameOrNone(name), isVisible, wantsSeat: !isRobot, tell: send, dismiss };
    return [await join(guest), guest];
  }

  async function answer(message: PageMessage): Promise<void> {
    if (message.type === 'ping') return send({ type: 'pong', now: Date.now() });
    if ((message.type === 'hello') === !!joined) throw new Refusal('bad-request', 'hello must come first, and once');
    if (message.type === 'hello') return void (joined = greet(message)).catch(dismiss);
    const [meeting, guest] = await (joined as Promise<[Meeting, Guest]>);
    await (message.type === 'look' ? meeting.look(guest, message.isVisible) : meeting.obey(guest, message));
  }

  async function receive(json: string): Promise<void> {
    const now = performance.now();
    allowance = Math.min(MESSAGE_BURST, allowance + ((now - countedAt) * MESSAGES_A_SECOND) / 1000) - 1;
    countedAt = now;
    let of = '';
    try {
      if (allowance < 0)
        throw new Refusal('rate-limit', `A connection may send ${MESSAGES_A_SECOND} messages a second`);
      const message = parseMessage(json);
      of = message.type;
      await answer(readFieldsOf(message));
    } catch (error) {
      if (error instanceof Refusal && FINAL.includes(error.code)) dismiss(error);
      else send({ type: 'refused', ...refusalOf(error), of });
    }
  }

  socket.on('message', (data) => socket.readyState === socket.OPEN && receive(String(data)));
  // The library has closed the connection with a code that says why, such as 1009 for a message that is too large.
  socket.on('error', () => {});
  socket.on('close', () => {
    clearTimeout(patience);
    joined?.then(([meeting, guest]) => meeting.part(guest)).catch(() => {});
  });
}
