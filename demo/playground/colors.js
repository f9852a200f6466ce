import { make } from './dom.js';

/** Light and dark text have the same contrast on this grey. */
const MIDDLE_GREY = 0.47;

/** A CSS colour's red, green and blue, from 0 to 1, as it comes out inside an element. */
function channelsOf(color, parent) {
  const probe = parent.appendChild(make('i'));
  // A mix is given back in its own colour space, whatever space the colour was in.
  probe.style.floodColor = `color-mix(in srgb, ${color}, ${color})`;
  const channels = getComputedStyle(probe).floodColor.match(/-?[\d.]+(e-\d+)?/g);
  probe.remove();
  return channels.slice(0, 3).map((channel) => Math.min(1, Math.max(0, channel)));
}

/** The colour that a custom property has in a game now, as a colour picker wants it. */
export function colorIn(game, { name }) {
  const channels = channelsOf(`var(${name.replace('arcade-', '_')})`, game.shadowRoot.querySelector('[part=frame]'));
  const hex = (channel) =>
    Math.round(255 * channel)
      .toString(16)
      .padStart(2, '0');
  return `#${channels.map(hex).join('')}`;
}

/** The theme whose text reads better on this surface. */
export function themeFor(surface) {
  const [grey] = channelsOf(`lab(from ${surface} l 0 0)`, document.body);
  return grey < MIDDLE_GREY ? 'dark' : 'light';
}
