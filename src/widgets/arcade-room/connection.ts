import type { Hello, News, PageMessage, Refused, ServerMessage } from '../../kit/widget/live/index.js';
import { Refusal, request } from '../../kit/widget/server/index.js';

const PING_MS = 2000;
/** A connection that has left a ping, or its own opening, unanswered for so long is taken for dead. */
const SILENCE_MS = 4000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
const CLOCK_SAMPLES = 32;

/** These pass, so the connection is tried again. */
const PASSING = ['unavailable', 'rate-limit', 'internal'];

interface Needs {
  hello(): Hello;
  onNews(news: News): void;
  /** One message was refused. */
  onRefusal(refusal: Refused): void;
  onDrop(): void;
  /** The room cannot be had, and nothing more is tried. */
  onFailure(refusal: Refusal): void;
}

/** A WebSocket to one room that comes back by itself, and the server's clock. */
export class Connection {
  /** The server has sent the room over the present socket. */
  isOpen = false;
  /** The server's time in its last message. */
  heardAt = 0;
  readonly #table: string;
  readonly #room: string;
  readonly #needs: Needs;
  readonly #pings = setInterval(() => this.check(), PING_MS);
  /** Each is the server's time less this page's. A message can only be late, so the greatest is the truest. */
  #offsets: number[] = [];
  #socket?: WebSocket;
  #askedAt?: number;
  #retry?: ReturnType<typeof setTimeout>;
  #failures = 0;
  #isClosed = false;

  constructor(table: string, room: string, needs: Needs) {
    this.#table = table;
    this.#room = room;
    this.#needs = needs;
    this.#connect();
  }

  /** By the server's clock, and never ahead of it. */
  readonly now = (): number => performance.now() + Math.max(...this.#offsets);

  /** Returns false where there is no connection. */
  readonly send = (message: PageMessage): boolean => {
    const isOpen = this.isOpen && this.#socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket?.send(JSON.stringify(message));
    return isOpen;
  };

  /** Makes sure that the connection lives. One that is slow to open gets longer each time. */
  check(): void {
    const patience = SILENCE_MS * (this.isOpen ? 1 : Math.min(4, 1 + this.#failures));
    if (this.#askedAt === undefined) this.#askedAt = this.send({ type: 'ping' }) ? performance.now() : undefined;
    else if (performance.now() - this.#askedAt > patience) this.#drop();
  }

  /** A page that is kept for the Back button would hold its socket open, and so never seem to have gone. */
  sleep(): void {
    this.#letGo();
  }

  /** The page is back in sight, or the network is. */
  wake(): void {
    if (this.#socket) this.check();
    else if (!this.#isClosed) this.#connect();
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#pings);
    this.#letGo();
  }

  #connect(): void {
    this.#letGo();
    this.#askedAt = performance.now();
    let socket: WebSocket;
    try {
      socket = this.#socket = new WebSocket(`${this.#table.replace(/^http/, 'ws')}/rooms/${this.#room}`);
    } catch (error) {
      // Such as a plain http:// server on an https:// page.
      return queueMicrotask(() => this.#fail(new Refusal('bad-request', (error as Error).message)));
    }
    socket.onopen = () => socket.send(JSON.stringify(this.#needs.hello()));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#drop();
  }

  #receive(message: ServerMessage): void {
    this.#askedAt = undefined;
    if (message.type === 'refused') {
      if (message.of !== undefined) this.#needs.onRefusal(message);
      else if (!PASSING.includes(message.code)) this.#fail(new Refusal(message.code, message.message));
      return;
    }
    this.heardAt = message.now;
    this.#offsets = [message.now - performance.now(), ...this.#offsets].slice(0, CLOCK_SAMPLES);
    if (message.type !== 'news') return;
    [this.isOpen, this.#failures] = [true, 0];
    this.#needs.onNews(message);
  }

  #drop(): void {
    this.#letGo();
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures, LONGEST_RETRY_MS);
    // Pages that lost a server together must not all come back at once.
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    // A browser does not tell a script why a socket was refused, but a plain request gets the reason.
    if (++this.#failures === 2)
      request(this.#table).catch((refusal: Refusal) => refusal.isMistake && this.#fail(refusal));
    this.#needs.onDrop();
  }

  #fail(refusal: Refusal): void {
    if (this.#isClosed) return;
    this.close();
    this.#needs.onFailure(refusal);
  }

  #letGo(): void {
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = this.#askedAt = undefined;
    this.isOpen = false;
  }
}
