import { expect } from '@open-wc/testing';
import { button, defineGame, gridInput, gridLabels, keyInput, seatPlay } from '../../src/kit/index.js';
import { ActionError, defineRules, flag, integer } from '../../src/kit/rules/index.js';
import { control, focusedName, frames, mount, nameOf, part, spoken, until } from '../support/elements.js';
import { click, drag, holding, onBoard, press } from '../support/input.js';
import { callsTo } from '../support/spies.js';

let count = 0;

/** Rules that note each action, and refuse the top left cell. */
const notingRules = (more) =>
  defineRules({
    name: `noting-game-${++count}`,
    create: () => ({ played: [] }),
    act({ played }, action) {
      if (action === '0 0') throw new ActionError('That corner is taken.');
      played.push(action);
    },
    ...more,
  });

function mountGame(hooks, attributes = '') {
  const rules = notingRules();
  defineGame({ rules, createView: (stage) => ({ paint() {}, ...hooks(stage) }) });
  return mount(`<${rules.name} ${attributes}></${rules.name}>`);
}

const withGrid = (stage) =>
  gridInput(stage, () => ({
    columns: 3,
    rows: 2,
    label: ({ column, row }) => `Cell ${column} ${row}`,
    activate: ({ column, row }) => stage.act(`${column} ${row}`),
  }));

describe("an author's game", () => {
  it('has a grid that works by pointer, keyboard and screen reader', async () => {
    const element = await mountGame(withGrid);
    await click(control(element, 'Cell 2 1'));
    await drag(control(element, 'Cell 1 1'), control(element, 'Cell 1 0'));
    await press('ArrowUp', 'Enter');
    control(element, 'Cell 0 1').click();
    expect(element.state.played).to.deep.equal(['2 1', '2 0', '0 1']);
    expect(part(element, 'board').ariaLabel).to.equal(`Noting game ${count}`);
  });

  it('shows and says a refusal without a caption', async () => {
    const element = await mountGame(withGrid);
    await click(control(element, 'Cell 0 0'));
    await until(() => spoken(element) === 'That corner is taken.');
    expect(nameOf(part(element, 'callout'))).to.equal('That corner is taken.');
  });

  it('takes its actions from keys, the touch pad and swipes', async () => {
    const keys = { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight'], fire: ['Space'] };
    const element = await mountGame((stage) => keyInput(stage, keys), 'controls="touch"');
    await frames();
    await click(control(element, 'fire'));
    await press('KeyA', 'Space');
    await drag(onBoard(element, 0.2, 0.5), onBoard(element, 0.5, 0.5), onBoard(element, 0.8, 0.5));
    expect(element.state.played).to.deep.equal(['fire', 'left', 'fire', 'right']);
  });

  it('takes both taps on a grid and swipes, in whichever order they are spread', async () => {
    const withKeys = (stage) => keyInput(stage, { right: ['ArrowRight'] });
    for (const [first, second] of [
      [withGrid, withKeys],
      [withKeys, withGrid],
    ]) {
      const element = await mountGame((stage) => ({ ...first(stage), ...second(stage) }));
      await click(control(element, 'Cell 2 1'));
      await drag(onBoard(element, 0.4, 0.7), onBoard(element, 0.6, 0.7));
      expect(element.state.played).to.deep.equal(['2 1', 'right']);
      element.remove();
    }
  });

  it('lets a board that is played by the arrows be read with Shift and the arrows', async () => {
    const element = await mountGame((stage) => ({
      ...keyInput(stage, { right: ['ArrowRight'] }),
      ...gridLabels(stage, () => ({ columns: 3, rows: 1, label: ({ column }) => `Tile ${column}` })),
    }));
    element.focus();
    await holding('Shift', () => press('ArrowRight', 'ArrowRight'));
    await press('ArrowRight');
    await drag(onBoard(element, 0.2, 0.5), onBoard(element, 0.8, 0.5));
    expect([focusedName(element), element.state.played]).to.deep.equal(['Tile 2', ['right', 'right']]);
  });

  it('is told once of a message that it lacks, but not of an action that has none', async () => {
    const errors = await callsTo(console, 'error', async () => {
      const element = await mountGame((stage) => ({
        ...keyInput(stage, { fire: ['Space'] }),
        caption: () => ['scroe', 'score'].map(stage.text).join(' '),
      }));
      element.act('fire');
      await frames();
      expect(nameOf(part(element, 'caption'))).to.equal('scroe Score');
    });
    expect(errors.map(String)).to.deep.equal([
      `Error: <noting-game-${count}> has no message "scroe", so the key is shown`,
    ]);
  });

  const paint = () => {};
  const mistakes = [
    ['rules must be what defineRules returned', () => ({ rules: { name: 'plain-object' } })],
    ['messages must be by language', () => ({ rules: notingRules(), createView: paint, messages: { title: 'A' } })],
    ['"colours" is not one of its fields', () => ({ rules: notingRules(), createView: paint, colours: {} })],
    ['createView must be a function', () => ({ rules: notingRules(), paint })],
    [
      'the setting "grid" must be made with',
      () => ({ rules: notingRules(), createView: paint, settings: { grid: true } }),
    ],
    [
      'playerOptions has "gird", which is not among the settings',
      () => ({ rules: notingRules(), createView: paint, settings: { grid: flag() }, playerOptions: ['gird'] }),
    ],
    [
      'turn must give one of a, b',
      () => ({ rules: notingRules({ sides: ['a', 'b'], turn: () => 'c' }), createView: paint }),
    ],
    ['picks has "level"', () => ({ rules: notingRules(), createView: paint, picks: ['level'] })],
    [
      'every game has "theme"',
      () => ({ rules: notingRules({ sides: ['theme', 'b'], turn: () => 'b' }), createView: paint }),
    ],
    [
      'every game has "seed"',
      () => ({ rules: notingRules({ options: { seed: integer(0, 9, 0) } }), createView: paint }),
    ],
  ];
  for (const [message, definition] of mistakes)
    it(`is told: ${message}`, () => expect(() => defineGame(definition())).to.throw(TypeError, message));

  it('is told of the mistakes in a view', () => {
    const make = (createView) => () => new (defineGame({ rules: notingRules(), createView }))();
    expect(make(() => ({ draw: paint }))).to.throw('an object with a paint function');
    expect(make((stage) => keyInput(stage, { jump: ['w'] }))).to.throw('"w" is no key');
    expect(make((stage) => keyInput(stage, { goLeft: ['KeyA'] }))).to.throw('"goLeft" must be too');
    expect(make(() => ({ paint, scorebord: paint }))).to.throw('a view has no "scorebord"');
    expect(make(() => ({ paint, size: { width: 9, height: 9 } }))).to.throw("the view's size must be a function");
    expect(make((stage) => stage.act(1))).to.throw('stage.act takes text, and was given the number 1');
    expect(() => make(() => ({ paint, scoreboard: () => ({ value: 1 }) }))().render()).to.throw('must return a list');
    expect(make(({ world }) => ({ paint, world }))).to.throw('no game yet in createView');
    expect(make((stage) => keyInput(stage, { left: { keys: ['KeyA'], held: true } }))).to.throw(
      '"held" is not one of its fields',
    );
    expect(make((stage) => ({ paint, keys: keyInput(stage, {}) }))).to.throw('Spread what keyInput returns');
    expect(() => make(() => ({ paint, scoreboard: () => [{ label: 'Lives', valeu: 1 }] }))().render()).to.throw(
      '"Lives"',
    );
    expect(make(() => ({ paint, input: paint }))).to.throw('the rules must declare their inputs');
  });

  it('is told of the mistakes in a button', () => {
    expect(() => button('Roll', () => {}, { esential: true })).to.throw(TypeError, 'button, "Roll": "esential" is not');
    expect(() => button('Roll', true)).to.throw(TypeError, 'give it a function to call');
  });

  it('is told of the mistakes in its seats', () => {
    function make(hooks) {
      const rules = notingRules({ sides: ['north', 'south'], turn: () => 'north' });
      return () => new (defineGame({ rules, createView: (stage) => ({ paint, ...hooks(stage, rules) }) }))();
    }
    expect(make(() => ({}))).to.throw('spread seatPlay');
    expect(make((stage) => seatPlay(stage, paint))).to.throw('rules that have sides');
    expect(make((stage, rules) => seatPlay(stage, rules))).to.throw(/a think for the computer.* north: .* south: /);
  });

  it('is told in the console of a misspelt action, refusal, reason and drag', async () => {
    const errors = await callsTo(console, 'error', async () => {
      function act(_, action, { end }) {
        if (action === 'wait') throw new ActionError('Not yet.', 'early');
        end('win', 'landed');
      }
      const rules = notingRules({ actions: ['wait', 'land'], act });
      const createView = (stage) => ({
        paint,
        press: () => ({ cancle: paint, release: () => ['lnad', 'wait', 'land'].map(stage.act) }),
      });
      defineGame({ rules, createView, messages: { en: { 'refused-erly': 'Not yet.', 'reason-lnaded': 'Landed.' } } });
      const element = await mount(`<${rules.name}></${rules.name}>`);
      await click(part(element, 'board'));
      await until(() => part(element, 'card'));
    });
    const named = errors.map(([{ message }]) => message.match(/"(.*?)"/)[1]);
    expect(named).to.deep.equal(['cancle', 'lnad', 'refused-early', 'reason-landed']);
  });

  it('is told in the console of what it can be played without', async () => {
    const errors = await callsTo(console, 'error', async () => {
      const rules = notingRules({ options: { size: integer(0, 9, 3) } });
      const caption = (stage) =>
        [stage.options.sise, stage.settings.gird, stage.text('left'), stage.axis('up', 'up')].join();
      const createView = (stage) => ({ paint, caption: () => caption(stage) });
      const messages = { en: { left: '{count} left', lives: { one: 'A life' } } };
      defineGame({ rules, createView, messages, settings: { grid: flag() }, playerOptions: ['grid'] });
      await mount(`<${rules.name}></${rules.name}>`);
    });
    const named = errors.map(([{ message }]) => message.match(/"(.*?)"/)[1]);
    expect(named).to.deep.equal(['lives', 'option-grid', 'sise', 'gird', 'left', 'up']);
  });
});
