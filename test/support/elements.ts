import { fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';

// The launchers start each file at a size of their own.
before(async () => {
  await setViewport({ width: 1000, height: 900 });
  await until(() => innerWidth === 1000);
});

const COMMON_EVENTS = [
  'game-start',
  'game-action',
  'game-score',
  'game-pause',
  'game-resume',
  'game-over',
  'game-error',
  'autoplay-over',
];

export async function frames(count = 2) {
  for (let frame = 0; frame < count; frame++) await nextFrame();
}

export const until = (condition, timeout = 20_000) =>
  waitUntil(condition, `Timed out waiting for ${condition}`, { timeout, interval: 10 });

/** A busy browser may deliver these reports frames late. Observers hear in the order in which they were made, so a new one is last. */
const intersectionsReported = () =>
  new Promise((resolve) => {
    new IntersectionObserver((_, observer) => resolve(observer.disconnect())).observe(document.body);
  });

/** Puts markup on the page and returns its first element, rendered and painted. It is removed after the test. */
export async function mount(markup) {
  const element = await fixture(markup);
  await Promise.all([element, ...element.querySelectorAll('*')].map((each) => each.updateComplete));
  await intersectionsReported();
  // Last, since WebKit tells no observer of a change that is made inside an intersection report until something asks for a frame.
  await frames(3);
  return element;
}

/** Collects the common events and any others named. `of(type)` gives the details of one type. */
export function listen(target, ...ownEvents) {
  const events = [];
  for (const type of [...COMMON_EVENTS, ...ownEvents])
    target.addEventListener(type, ({ detail }) => events.push({ type, detail }));
  return {
    events,
    types: () => events.map(({ type }) => type),
    of: (wanted) => events.filter(({ type }) => type === wanted).map(({ detail }) => detail),
  };
}

export const part = (element, name) => element.shadowRoot.querySelector(`[part~="${name}"]`);

export const nameOf = (node) => node.getAttribute('aria-label') ?? node.textContent.replace(/\s+/g, ' ').trim();

/** The button, list or cell whose accessible name is, or matches, `name`. */
export function control(element, name) {
  const matches = (node) => (name instanceof RegExp ? name.test(nameOf(node)) : nameOf(node) === name);
  return [...element.shadowRoot.querySelectorAll('button, select, input, [role=gridcell]')].find(matches);
}

/** What the live region last said. */
export const spoken = (element) => nameOf(element.shadowRoot.querySelector('[aria-live]'));

/** The name of what has the keyboard's attention: the focused control, or the grid's current cell. */
export function focusedName({ shadowRoot }) {
  const focused = shadowRoot.activeElement;
  return nameOf(shadowRoot.getElementById(focused.getAttribute('aria-activedescendant')) ?? focused);
}

/** The canvas's pixels, for telling whether the picture changed. */
export const picture = (element) => part(element, 'canvas').toDataURL();

/** Whether the canvas holds a picture: many colours, not one. */
export function isPainted(element) {
  const canvas = part(element, 'canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size > 20;
}
