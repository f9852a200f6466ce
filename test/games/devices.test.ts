import { expect } from '@open-wc/testing';
import { control, mount, part } from '../support/elements.js';
import { describeEachGame, playOut } from '../support/games.js';
import { itInChromium, onPhone } from '../support/input.js';

const OF_TOUCH = /\b(tap(s|ped|ping)?|swip\w+|flick(s|ed|ing)?)\b/i;
const OF_KEYS_AND_MOUSE = [
  /\b(click\w*|mouse|hover\w*|keys?|keyboard|arrows?)\b/i,
  /\b(Space|Enter|Shift|Esc|Escape|Delete|Backspace)\b/,
];

/** Every line that can be seen, and the board's description. */
const linesOf = (element) =>
  [part(element, 'frame').innerText, element.shadowRoot.getElementById('intro').textContent].join('\n').split('\n');

describeEachGame('suits its words to the device', ({ tag, ruleSets, open, finish }) => {
  /** The lines of each rule set's screens, of what its own buttons bring up and of its menu, and those of an end. */
  async function allLines() {
    const lines = new Set();
    const look = async (element) => {
      await element.updateComplete;
      for (const line of linesOf(element)) lines.add(line);
      if ([...element.shadowRoot.querySelectorAll('kbd')].some((cap) => cap.checkVisibility())) lines.add('(keys)');
    };
    for (const rules of ruleSets) {
      const element = await mount(`<${tag} rules="${rules}" autofocus></${tag}>`);
      for (const step of ['reset', 'start', 'pause', 'resume']) {
        element[step]();
        await look(element);
      }
      for (const button of element.shadowRoot.querySelectorAll('.panel button, .layer [aria-pressed]')) {
        button.click();
        await look(element);
      }
      // A choice of the visitor's brings the button that takes it back.
      control(element, 'Menu').click();
      await element.updateComplete;
      part(element, 'menu').querySelector('[type=checkbox]')?.click();
      for (const section of element.shadowRoot.querySelectorAll('details')) section.open = true;
      await look(element);
      element.remove();
    }
    const element = await open();
    await playOut(element, finish);
    await look(element);
    expect([...lines])
      .to.include('How to play')
      .and.include('Play again');
    return [...lines];
  }

  it('with no tap, swipe or flick for a mouse', async () => {
    expect((await allLines()).filter((line) => OF_TOUCH.test(line))).to.deep.equal([]);
  });

  itInChromium('with no key or click on a touch screen', () =>
    onPhone({}, async () => {
      const isWrong = (line) => OF_KEYS_AND_MOUSE.some((words) => words.test(line));
      expect((await allLines()).filter(isWrong)).to.deep.equal([]);
    }),
  );
});
