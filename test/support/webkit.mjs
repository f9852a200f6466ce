import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** WebDriver's characters for the keys that have none of their own. */
const SPECIAL_KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  ShiftLeft: '\uE008',
  ShiftRight: '\uE050',
  Control: '\uE009',
  ControlLeft: '\uE009',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
};

const keyValue = (code) => SPECIAL_KEYS[code] ?? code.replace(/^(Key|Digit)/, '').toLowerCase();

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}

/** Starts WebKitGTK under a virtual display. It has one tab, with the keys, mouse and viewport of a Puppeteer page. */
export async function launchWebKit() {
  const port = await freePort();
  const command = ['-a', '-s', '-screen 0 1600x1200x24', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  // With no GPU, WebKit's emulated one takes 200 ms a frame.
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };
  const driver = spawn('xvfb-run', command, { detached: true, stdio: 'ignore', env });
  let base = `http://127.0.0.1:${port}`;

  async function send(path, body) {
    const response = await fetch(base + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKitWebDriver ${path}: ${value.error} ${value.message}`);
    return value;
  }

  for (let tries = 0; tries < 300 && !(await fetch(`${base}/status`).catch(() => null)); tries++) await sleep(100);
  const { sessionId } = await send('/session', { capabilities: { alwaysMatch: { pageLoadStrategy: 'none' } } });
  base += `/session/${sessionId}`;

  const keys = (code, ...types) =>
    send('/actions', {
      actions: [{ type: 'key', id: 'keys', actions: types.map((type) => ({ type, value: keyValue(code) })) }],
    });
  const mouse = (...actions) => send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  const move = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  return {
    send,
    keyboard: {
      press: (code) => keys(code, 'keyDown', 'keyUp'),
      down: (code) => keys(code, 'keyDown'),
      up: (code) => keys(code, 'keyUp'),
    },
    mouse: {
      move: (x, y) => mouse(move(x, y)),
      click: (x, y) => mouse(move(x, y), down, up),
      down: () => mouse(down),
      up: () => mouse(up),
    },
    async setViewport({ width, height }) {
      const script = 'return [outerWidth - innerWidth, outerHeight - innerHeight]';
      const [sides, bars] = await send('/execute/sync', { script, args: [] });
      await send('/window/rect', { width: width + sides, height: height + bars });
    },
    async close() {
      await fetch(base, { method: 'DELETE' }).catch(() => {});
      process.kill(-driver.pid);
    },
  };
}

/** Gives the test runner that browser. */
export class WebKitLauncher {
  name = 'WebKit';
  /** The runner's key, mouse and viewport commands drive whatever looks like a Puppeteer page. */
  type = 'puppeteer';
  #started;
  #page;
  #active = new Map();

  async startSession(id, url) {
    this.#active.set(id, url);
    this.#page = await (this.#started ??= launchWebKit());
    await this.#page.send('/url', { url });
  }

  async stopSession(id) {
    await this.#page.send('/url', { url: 'about:blank' });
    this.#active.delete(id);
    return {};
  }

  isActive(id) {
    return this.#active.has(id);
  }

  getBrowserUrl(id) {
    return this.#active.get(id);
  }

  async stop() {
    await this.#page?.close();
  }

  getPage() {
    return this.#page;
  }
}
