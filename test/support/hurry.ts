/** The longest frame that an element plays in full. */
const FRAME_MS = 66;
const MOST_FRAMES = 5000;

const steppers = new WeakMap();

/** Takes over a window's animation frames, and returns a function that runs one now and moves their clock on. */
function takeOverFrames(view) {
  const [request, cancel] = [view.requestAnimationFrame.bind(view), view.cancelAnimationFrame.bind(view)];
  const waiting = new Map();
  let lead = 0;
  let now = 0;
  const run = (id, time) => {
    const callback = waiting.get(id);
    view.cancelAnimationFrame(id);
    callback?.((now = Math.max(now, time + lead)));
  };
  view.requestAnimationFrame = (callback) => {
    const id = request((time) => run(id, time));
    waiting.set(id, callback);
    return id;
  };
  view.cancelAnimationFrame = (id) => {
    waiting.delete(id);
    cancel(id);
  };
  return () => {
    if (waiting.size > 0) lead += FRAME_MS;
    const time = view.performance.now();
    for (const id of [...waiting.keys()]) run(id, time);
  };
}

/** Waits for what a running game or an animation leads to, with frames as fast as they can be made. */
export async function hurryUntil(condition, view = window) {
  if (!steppers.has(view)) steppers.set(view, takeOverFrames(view));
  for (let frame = 0; !condition(); frame++) {
    if (frame === MOST_FRAMES) throw new Error(`Ran out of frames waiting for ${condition}`);
    steppers.get(view)();
    await new Promise((resolve) => setTimeout(resolve));
  }
}
