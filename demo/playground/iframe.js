import { campaignSrc } from './campaign.js';
import { attributeText, gameAttributes, scoresSrc, styleEntries } from './markup.js';
import { usualRoom, wrapperHeight } from './rooms.js';

/** The frame shows the scores beside the game from `least` pixels, and they take `width` of it. */
const SCORES = { least: 720, width: 288 };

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
    ...[...accepted].filter(([name]) => name === 'lang' || name === 'origin'),
    ...styleEntries(reviewed),
  ];
  const query = parameters.map(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : name)).join('&');
  const { width, tallest } = usualRoom(game.tag, accepted.get('rules')).room;
  const attributes = {
    src: `dist/embed.html?${query}`,
    title: game.title,
    width: String(isOn('scores') ? Math.max(SCORES.least, width + SCORES.width) : width),
    height: String(tallest + wrapperHeight(reviewed)),
    style: 'max-width: 100%; border: 0',
    allow: 'fullscreen; web-share; clipboard-write; gamepad',
  };
  return `<iframe\n${Object.entries(attributes)
    .map((attribute) => `  ${attributeText([attribute])}\n`)
    .join('')}></iframe>`;
}
