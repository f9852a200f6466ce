// The elements that a reviewed set-up comes to. The snippet, the folder's page and the preview are all made from them.
import { campaignSrc, isLeftToServer } from './campaign.js';
import { attributesOf, isFlag, isStyle } from './catalog.js';
import { soundLevels } from './review.js';
import { roomRulesOf } from './rooms.js';

const LOADER = '<script type="module" src="dist/auto/arcade.js"></script>';

const SIDE_BY_SIDE = 'display: flex; flex-wrap: wrap; gap: 16px; align-items: start';

const node = (tag, attributes = [], children = []) => ({ tag, attributes, children });

export const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

export const attributeText = (attributes) =>
  [...attributes].map(([name, value]) => (value === '' ? name : `${name}="${escape(value)}"`)).join(' ');

export const gameAttributes = ({ game, accepted, isOn }) =>
  attributesOf(game)
    .filter(({ name }) => accepted.has(name) && !(isOn('campaign') && isLeftToServer(name)))
    .map((known) => [known.name, isFlag(known) && accepted.get(known.name) === 'true' ? '' : accepted.get(known.name)]);

export const styleEntries = ({ accepted }) => [...accepted].filter(([name]) => isStyle(name));

/** In a campaign, the top ten is that of the campaign's board. */
export const scoresSrc = (reviewed) =>
  reviewed.isOn('campaign') ? campaignSrc(reviewed) : reviewed.accepted.get('scores-src');

export function treeOf(reviewed) {
  const { game, accepted, isOn } = reviewed;
  const given = (name) => (accepted.has(name) ? [[name, accepted.get(name)]] : []);
  const levels = soundLevels(reviewed).map(({ label, attributes }) =>
    node('arcade-level', [...(label ? [['label', label]] : []), ...attributes]),
  );
  const styles = styleEntries(reviewed).map(([name, value]) => `${name}: ${value}`);

  let root = node(game.tag, gameAttributes(reviewed), isOn('share') ? [node('arcade-share', [['slot', 'extra']])] : []);
  if (isOn('campaign')) root = node('arcade-campaign', [['src', campaignSrc(reviewed)]], [root]);
  else if (levels.length) root = node('arcade-levels', given('persist'), [root, ...levels]);
  if (isOn('scores')) {
    const src = scoresSrc(reviewed);
    root = node('div', [], [root, node('arcade-scores', [...(src ? [['src', src]] : []), ['style', 'flex: 260px']])]);
    styles.unshift(SIDE_BY_SIDE);
  }
  // On the outermost element, language and colours reach the widgets too.
  root.attributes.push(...given('lang'));
  if (accepted.get('lang') === 'ar') root.attributes.push(['dir', 'rtl']);
  if (styles.length) root.attributes.push(['style', styles.join('; ')]);
  return root;
}

export function htmlOf({ tag, attributes, children }, indent = '') {
  const start = `${indent}<${`${tag} ${attributeText(attributes)}`.trim()}>`;
  if (!children.length) return `${start}</${tag}>`;
  return [start, ...children.map((child) => htmlOf(child, `${indent}  `)), `${indent}</${tag}>`].join('\n');
}

const HTML_ATTRIBUTES = ['lang', 'dir', 'style'];

/** The same elements in the form that a CMS lets through. */
function asDivs({ tag, attributes, children }) {
  if (tag === 'div') return node(tag, attributes, children.map(asDivs));
  const renamed = attributes.map(([name, value]) => [HTML_ATTRIBUTES.includes(name) ? name : `data-${name}`, value]);
  return node('div', [['data-arcade', tag], ...renamed], children.map(asDivs));
}

export const cmsOf = (reviewed) =>
  ['<script src="/dist/auto/arcade.js" defer></script>', htmlOf(asDivs(treeOf(reviewed)))].join('\n');

export const styleOf = (rules, indent = '') =>
  ['<style>', ...rules.map((rule) => `  ${rule}`), '</style>'].map((line) => indent + line).join('\n');

export const snippetOf = (reviewed) => [LOADER, styleOf(roomRulesOf(reviewed)), htmlOf(treeOf(reviewed))].join('\n');
