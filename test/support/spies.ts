/** Runs `test` while a property is replaced. */
export async function withProperty(target, name, descriptor, test) {
  const original = Object.getOwnPropertyDescriptor(target, name);
  Object.defineProperty(target, name, { configurable: true, ...descriptor });
  try {
    return await test();
  } finally {
    if (original) Object.defineProperty(target, name, original);
    else Reflect.deleteProperty(target, name);
  }
}

/** The arguments of each call to a method while `test` runs. */
export async function callsTo(target, name, test) {
  const calls = [];
  const original = target[name];
  const value = function (...parameters) {
    calls.push(parameters);
    return original.apply(this, parameters);
  };
  await withProperty(target, name, { value, writable: true }, test);
  return calls;
}

const sleep = setTimeout.bind(window);

/** How many frames and timers are asked for in the next 150 ms. */
async function wakeUps() {
  let timers;
  const frames = await callsTo(window, 'requestAnimationFrame', async () => {
    timers = await callsTo(window, 'setTimeout', () => new Promise((resolve) => sleep(resolve, 150)));
  });
  return frames.length + timers.length;
}

/** Resolves once nothing asks for frames or timers any more; rejects if that never happens. */
export async function fallsAsleep() {
  for (let tries = 0; tries < 100; tries++) if ((await wakeUps()) === 0) return true;
  throw new Error('Frames or timers keep running');
}

/** Runs `test` as in a background tab. */
export async function whileHidden(test) {
  await withProperty(document, 'hidden', { value: true }, () => {
    document.dispatchEvent(new Event('visibilitychange'));
    return test();
  });
  document.dispatchEvent(new Event('visibilitychange'));
}

/** Runs `test` with animation frames that come only when it calls `frame(milliseconds)`. */
export function withManualFrames(test) {
  let waiting = [];
  let time = performance.now();
  const frame = (milliseconds) => {
    time += milliseconds;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(time);
  };
  return withProperty(
    window,
    'requestAnimationFrame',
    { value: (callback) => waiting.push(callback), writable: true },
    () => test(frame),
  );
}
