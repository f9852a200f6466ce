import { make } from './dom.js';

/** The colour that a custom property has in a game now, as a colour picker wants it. */
export function colorIn(game, { name, default: fallback = `var(${name.replace('arcade-', '_')})` }) {
  const probe = make('i');
  probe.style.color = `var(${name}, ${fallback})`;
  game.shadowRoot.querySelector('[part=frame]').append(probe);
  // A computed colour may be in any colour space, and a pixel is always sRGB.
  const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  pixel.fillStyle = getComputedStyle(probe).color;
  pixel.fillRect(0, 0, 1, 1);
  probe.remove();
  const channels = [...pixel.getImageData(0, 0, 1, 1).data].slice(0, 3);
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
