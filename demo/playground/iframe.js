import { campaignSrc } from './campaign.js';
import { attributeText, gameAttributes, scoresSrc, styleEntries } from './markup.js';
import { usualRoom, wrapperHeight } from './rooms.js';

/** The frame shows the scores beside the game from `least` pixels, and they take `width` of it. */
const SCORES = { least: 720, width: 288 };

const SCHEMES = { light: '; color-scheme: light', dark: '; color-scheme: dark', auto: '; color-scheme: light dark' };

const LISTENER = `<script>
  // Optional: this hears the game's events.
  {
    const frame = document.currentScript.previousElementSibling;
    addEventListener('message', ({ source, data }) => {
      if (source === frame.contentWindow && data.type === 'game-over') console.log(data.detail);
    });
  }
</script>`;

/** The frame's page is in dist/, one folder below the page that an image's address is relative to. */
const fromFrame = (address) => (/^([a-z]+:|\/)/i.test(address) ? address : `../${address}`);

function inFrame([name, value]) {
  if (name.endsWith('-src')) return [name, fromFrame(value)];
  return [
    name,
    name.endsWith('-srcs')
      ? value
          .split(/,?\s+|(?<!data:\S*),/)
          .map(fromFrame)
          .join(' ')
      : value,
  ];
}

export function iframeOf(reviewed) {
  const { game, accepted, isOn } = reviewed;
  const parameters = [
    ['game', game.tag],
    ...gameAttributes(reviewed).map(inFrame),
    ...(isOn('share') ? [['share', '']] : []),
    ...(isOn('scores') ? [['scores', scoresSrc(reviewed) ?? '']] : []),
    ...(isOn('campaign') ? [['campaign', campaignSrc(reviewed)]] : []),
    ...[...accepted].filter(([name]) => name === 'lang'),
    ['origin', new URL(accepted.get('origin') ?? location.href).origin],
    ...styleEntries(reviewed),
  ];
  const query = parameters.map(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : name)).join('&');
  const { width, tallest } = usualRoom(game.tag, accepted.get('rules')).room;
  const attributes = {
    src: `dist/embed.html?${query}`,
    title: game.title,
    width: String(isOn('scores') ? Math.max(SCORES.least, width + SCORES.width) : width),
    height: String(tallest + wrapperHeight(reviewed)),
    // A frame whose scheme differs from its element's gets a solid background.
    style: `max-width: 100%; border: 0${SCHEMES[accepted.get('theme')] ?? ''}`,
    allow: 'fullscreen; web-share; clipboard-write; gamepad',
  };
  return `<iframe\n${Object.entries(attributes)
    .map((attribute) => `  ${attributeText([attribute])}\n`)
    .join('')}></iframe>\n${LISTENER}`;
}
