import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pressButton, swapToTheEnd } from '../support/pages.mjs';
import { begin } from './support.mjs';

export { CODE } from '../../server/test/support/campaigns.mjs';
export const CONSENT = 'I accept the <b>terms</b>.';

/** Any swap wins a game of it, and so a level. */
export const quest = (more) => ({
  game: 'stone-match',
  options: { rules: 'quest', goals: 'score 10', moves: 2 },
  entry: { email: true, consent: CONSENT },
  prizes: [{ id: 'coffee', label: 'A free coffee', for: 'win' }],
  ...more,
});

export const tagFor = (from, board, game = '<stone-match></stone-match>', attributes = '') =>
  `<arcade-campaign src="${from.url}/boards/${board}" ${attributes}>${game}</arcade-campaign>`;

function waitForText(page, text, isWanted) {
  const find = (wanted, shouldShow) => {
    const all = (root) =>
      [...root.querySelectorAll('*')].flatMap((node) => [node, ...(node.shadowRoot ? all(node.shadowRoot) : [])]);
    const ownText = (node) => [...node.childNodes].map((child) => (child.nodeType === 3 ? child.data : '')).join('');
    const plain = (node) =>
      ownText(node)
        .replace(/[\u2068\u2069]/g, '')
        .replace(/\s+/g, ' ');
    const isShown = all(document).some(
      (node) => node.checkVisibility({ visibilityProperty: true }) && plain(node).includes(wanted),
    );
    return isShown === shouldShow;
  };
  return page.waitForFunction(find, { polling: 50 }, text, isWanted).catch((cause) => {
    throw new Error(`The page never ${isWanted ? 'said' : 'stopped saying'} "${text}"`, { cause });
  });
}

/** Waits until the text can be seen anywhere in the page, shadow roots included. */
export const says = (page, text) => waitForText(page, text, true);
export const hasNot = (page, text) => waitForText(page, text, false);

export async function playOnce(page, name) {
  await begin(page, name);
  await swapToTheEnd(page);
}

/** Goes to the form by its button, and fills it in by keys alone. */
export async function claimAs(page, email, button = 'Claim my prize') {
  await pressButton(page, button);
  await (
    await page.waitForSelector('arcade-campaign >>> [name=email]:focus', { visible: true })
  ).evaluate((field) => field.select());
  await page.keyboard.type(email);
  await page.keyboard.press('Tab');
  if (!(await page.$('arcade-campaign >>> [name=consent]:checked'))) await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
}

export const codeOn = async (page) =>
  (await page.waitForSelector('arcade-campaign >>> [part=code]', { visible: true })).evaluate(
    (node) => node.textContent,
  );

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export async function violationsIn(page, selector) {
  await page.evaluate(AXE);
  const run = async (scope) => {
    await Promise.all(document.getAnimations().map(({ finished }) => finished));
    return (await window.axe.run(scope)).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  };
  return page.evaluate(run, selector);
}
