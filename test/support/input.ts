import { aTimeout } from '@open-wc/testing';
import { emulateMedia, executeServerCommand, sendKeys, sendMouse, setViewport } from '@web/test-runner-commands';
import { END_GUARD_MS } from '../../src/kit/controllers/stray-presses.js';
import { frames, part } from './elements.js';

export const isChromium = navigator.userAgent.includes('Chrome');

/** For touch, media emulation, the accessibility tree and forced collection, which only Chromium's launcher offers. */
export const itInChromium = isChromium ? it : it.skip;

/** Firefox's launcher knows the space bar only by its character. */
const keyName = (code) => (code === 'Space' ? ' ' : code);

/** Presses real keys, named by `KeyboardEvent.code`, one after another. */
export async function press(...codes) {
  for (const code of codes) await sendKeys({ press: keyName(code) });
}

/** Presses keys with no frame between them, which real keys cannot promise. The element must have the focus. */
export function pressWithinFrame(element, ...codes) {
  for (const code of codes) {
    for (const type of ['keydown', 'keyup'])
      element.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  }
}

export const keyDown = (code) => sendKeys({ down: keyName(code) });
export const keyUp = (code) => sendKeys({ up: keyName(code) });

export async function holding(code, test) {
  await keyDown(code);
  try {
    await test();
  } finally {
    await keyUp(code);
  }
}

/** Waits until a press no longer counts as the last of a game that has just ended. */
export const pastTheEndGuard = () => aTimeout(END_GUARD_MS + 50);

/** Waits until a press in the same place no longer counts as the rest of a double click. */
export const pastTheDoubleClick = () => aTimeout(520);

/** A place in a node's box, as shares of its width and height, in the viewport's pixels. */
export function within(node, across = 0.5, down = 0.5) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [Math.round(left + width * across), Math.round(top + height * down)];
}

export const onBoard = (element, across, down) => within(part(element, 'canvas'), across, down);

const placeOf = (target) => (Array.isArray(target) ? target : within(target));

/** Each takes a node or a place. */
export const hover = (target) => sendMouse({ type: 'move', position: placeOf(target) });
export const mouseDown = () => sendMouse({ type: 'down' });
export const mouseUp = () => sendMouse({ type: 'up' });

export async function click(target) {
  if (!Array.isArray(target)) target.scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'click', position: placeOf(target) });
}

export async function drag(...targets) {
  const [first, ...rest] = targets.map(placeOf);
  await hover(first);
  await mouseDown();
  for (const place of rest) await hover(place);
  await mouseUp();
}

/** One real touch event: `touchStart`, `touchMove`, `touchEnd` or `touchCancel`, with every finger that is down. */
export const touch = (type, ...fingers) => executeServerCommand('touch', { type, fingers: fingers.map(placeOf) });

/** Taps with a second finger, while the first stays down on `held`. */
export async function tapBeside(held, target) {
  const [x, y] = placeOf(target);
  await touch('touchStart', held, [x, y]);
  const parameters = { type: 'touchEnd', touchPoints: [{ x, y, id: 1 }] };
  await executeServerCommand('devtools', { method: 'Input.dispatchTouchEvent', parameters });
}

export async function swipe(...targets) {
  const [first, ...rest] = targets.map(placeOf);
  await touch('touchStart', first);
  for (const place of rest) await touch('touchMove', place);
  await touch('touchEnd');
}

/** A swipe whose touches are stamped so many ms apart, however long the test takes to send them. */
export async function flick(from, to, gap = 50) {
  const start = Date.now() / 1000;
  for (const [index, [type, ...fingers]] of [['touchStart', from], ['touchMove', to], ['touchEnd']].entries()) {
    await executeServerCommand('touch', { type, fingers, timestamp: start + (gap / 1000) * index });
  }
}

export const tap = (target) => swipe(target);

/** Runs `test` on an emulated touch screen. */
export async function onPhone({ width = 360, height = 640 }, test) {
  const before = { width: innerWidth, height: innerHeight };
  await setViewport({ width, height });
  await executeServerCommand('touch-screen', { enabled: true });
  try {
    await frames();
    await test();
  } finally {
    await executeServerCommand('touch-screen', { enabled: false });
    await setViewport(before);
  }
}

export async function withReducedMotion(test) {
  await emulateMedia({ reducedMotion: 'reduce' });
  try {
    await test();
  } finally {
    await emulateMedia({ reducedMotion: 'no-preference' });
  }
}

/** The page as assistive technology gets it: a flat list of `{ role, name, ... }`. */
export const accessibilityTree = () => executeServerCommand('accessibility-tree');
