import { expect } from '@open-wc/testing';
import { button, drawImage } from '../../src/kit/index.js';
import { decimal, image, seconds, text } from '../../src/kit/rules/index.js';
import { control, frames, listen, nameOf, part, until } from '../support/elements.js';
import { click, press } from '../support/input.js';
import { openMenu } from '../support/menu.js';
import { actionsOf, notingRules, ownGame } from '../support/own-games.js';

const square = (color) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="${color}"/></svg>`)}`;

const middle = (element) => [...part(element, 'canvas').getContext('2d').getImageData(99, 99, 1, 1).data].join();

describe("a game's picture", () => {
  let drawings = 0;
  const open = ownGame(
    notingRules(),
    (stage) => ({
      paint() {
        const whole = { x: 0, y: 0, ...stage.size };
        stage.stamp(
          'logo',
          whole,
          (context) => (drawings++, drawImage(context, stage.image(stage.settings.logoSrc), whole)),
        );
      },
    }),
    { settings: { logoSrc: image(new URL(square('red'))) } },
  );

  it("is the game's own until the page swaps it, and is drawn into its sprite once", async () => {
    const element = await open();
    await until(() => middle(element) === '255,0,0,255');
    const before = drawings;
    element.act('again');
    await frames(3);
    expect(drawings).to.equal(before);
    element.setAttribute('logo-src', square('blue'));
    await until(() => middle(element) === '0,0,255,255');
  });

  it("stands in for one of the page's that fails, with one error", async () => {
    const element = await open(`logo-src="${square('blue')}"`);
    const heard = listen(element);
    element.logoSrc = 'data:image/png,broken';
    await until(() => middle(element) === '255,0,0,255');
    element.act('again');
    await frames(3);
    expect(heard.of('game-error').map(({ code }) => code)).to.deep.equal(['image-failed']);
  });
});

describe("a game's own options and screens", () => {
  const rules = notingRules({
    options: { pace: decimal(0, 2, 1), limit: seconds(0, 600, 0), word: text(12, 'Apple') },
    act: (_, action, { end }) => action === 'stop' && end('end', 'stopped'),
    stats: () => ({ laps: 7 }),
  });
  const open = ownGame(
    rules,
    (stage) => ({
      caption: () => `Hello, ${stage.settings.nickname}`,
      panel: () => button('Stop', () => stage.act('stop')),
      summary: ({ stats }) => ({ stats: [{ label: 'Laps', value: stats.laps }] }),
    }),
    {
      settings: { nickname: text(5, '') },
      playerOptions: ['nickname'],
      messages: { en: { 'option-nickname': 'Nickname', 'reason-stopped': 'You stopped.' } },
    },
  );

  it('reads decimals, times and text from attributes, and records them', async () => {
    const element = await open('pace="1.25" limit="1:30" word="Crème <b>"');
    expect(element.record.options).to.deep.equal({ pace: 1.25, limit: 90, word: 'Crème <b>' });
  });

  it('takes a text in the menu, but not one that is too long', async () => {
    const element = await open();
    await openMenu(element, 'Options');
    await click(part(element, 'menu').querySelector('input'));
    await press('KeyA', 'KeyL', 'Enter');
    await until(() => nameOf(part(element, 'caption')) === 'Hello, al');
    await press('KeyB', 'KeyE', 'KeyR', 'KeyT', 'Enter');
    expect(element.nickname).to.equal('al');
  });

  it('has its button under the board, and its figures beside the reason on the end screen', async () => {
    const element = await open();
    await click(control(element, 'Stop'));
    await until(() => part(element, 'summary'));
    expect([actionsOf(element), nameOf(part(element, 'summary'))]).to.deep.equal([['stop'], 'Laps7']);
    expect(nameOf(part(element, 'card'))).to.contain('You stopped.');
  });
});
